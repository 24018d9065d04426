"""The score sheet. Its rules are in `app.sheet`, its keys in `app.forms.sheet`; this folder shows and changes it.

routes, opened                     the sheet that an address holds, and which screen it is on
screens/, paste/                   each screen's forms and buttons, which lead to another sheet with its `undo`
entry_form, entry, figures         a game being typed
standings, notes, words            what is shown
files, export                      the JSON and the CSV
"""

from app.web.page import Page, declare

PAGE = declare(Page(id="sheet", path="/mahjong/sheet", tab="sheet", plays_games=True))
QR_CODE = declare(Page(id="sheet_qr", path="/mahjong/sheet.svg", plays_games=True))
CSV = declare(Page(id="sheet_csv", path="/mahjong/sheet.csv", plays_games=True))
