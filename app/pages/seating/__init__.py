"""A day's seating, for programs. People draw it on the score sheet."""

from app.web.page import Page, declare

JSON = declare(Page(id="seating", path="/mahjong/api/seating"))
