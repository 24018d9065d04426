"""Live links: a short address that follows a game or a sheet. Only a real server has them."""

from app.web.page import Page, declare

API = "/mahjong/api/live"
PAGE = declare(Page(id="live", path="/mahjong/live/"))  # the link's id follows
