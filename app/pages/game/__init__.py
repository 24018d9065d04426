"""The scoreboard."""

from app.web.page import Page, declare

PAGE = declare(Page(id="game", path="/mahjong/game", tab="game", plays_games=True))
QR_CODE = declare(Page(id="qr", path="/mahjong/game.svg", plays_games=True))
