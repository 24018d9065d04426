"""Keeping the site on a device."""

from app.web.page import Page, declare

PAGE = declare(Page(id="device", path="/mahjong/device"))
OFFLINE = declare(Page(id="offline", path="/mahjong/offline"))
MANIFEST = declare(Page(id="manifest", path="/mahjong/manifest.json"))
WORKER = declare(Page(id="worker", path="/mahjong/worker.js"))
