"""Every speed and size figure: python -m bench"""

from bench import browser, peer, speed

speed.report()
print()
peer.report()
print()
browser.report()
