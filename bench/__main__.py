"""Every speed and size figure: python -m bench"""

from bench import browser, device, peer, speed

speed.report()
print()
peer.report()
print()
browser.report()
print()
device.report()
