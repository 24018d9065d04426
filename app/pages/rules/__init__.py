"""The house rules."""

from app.web.page import Page, declare

PAGE = declare(Page(id="rules", path="/mahjong/rules", plays_games=True))
