"""The score sheet.

`routes` reads the sheet into an `Opened`, and gives it to one of `screens/` or to `pasting/`. A button leads to the
address of another sheet, with its `undo`. `entry` is a game being typed; `standings`, `notes` and `words` are what is
shown. The rules are in `app/sheet/`, the keys in `app/forms/sheet.py`, and the way to the scoreboard and back in
`app/web/sheet_handover.py`.
"""

from app.web.page import Page, declare

PAGE = declare(Page(id="sheet", path="/mahjong/sheet", tab="sheet", plays_games=True))
QR_CODE = declare(Page(id="sheet_qr", path="/mahjong/sheet.svg", plays_games=True))
CSV = declare(Page(id="sheet_csv", path="/mahjong/sheet.csv", plays_games=True))
