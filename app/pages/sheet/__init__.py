"""The score sheet."""

from app.web.page import Page, declare

PAGE = declare(Page(id="sheet", path="/mahjong/sheet", tab="sheet", plays_games=True))
QR_CODE = declare(Page(id="sheet_qr", path="/mahjong/sheet.svg", plays_games=True))
CSV = declare(Page(id="sheet_csv", path="/mahjong/sheet.csv", plays_games=True))
