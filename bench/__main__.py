"""Every speed and size figure: python -m bench"""

from bench import browser, device, kept, links, peer, speed

speed.report()
print()
peer.report()
print()
browser.report()
print()
links.report()
print()
device.report()
print()
kept.report()
