"""Every speed and size figure: python -m bench"""

from bench import browser, speed

speed.report()
print()
browser.report()
