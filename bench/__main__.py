"""Every speed and size figure but the load test's: python -m bench"""

from bench import browser, device, kept, links, paste, peer, seating, speed

for part in (speed, peer, paste, seating, browser, links, device, kept):
    part.report()
    print()
