"""The scoreboard. The rules of a game are in `app.game`; this folder reads its address and shows it.

forms, position_form, entry_forms   keys to values, and back
scoreboard                          those forms bound, and the game played through
routes                              which screen an address is; the QR code, and the JSON of `files`
actions                             where each button leads
table, entry_screen, preview,
last_hand, settlement               what the screens show, in the `words` of the table
"""

from app.web.page import Page, declare

PAGE = declare(Page(id="game", path="/mahjong/game", tab="game", plays_games=True))
QR_CODE = declare(Page(id="qr", path="/mahjong/game.svg", plays_games=True))
