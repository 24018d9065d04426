"""The hand page. Hands are scored in `app.scoring.hand`, and their keys are in `app.forms.hand`.

routes, forms                       the address, and how the page's own controls help
answer, advice                      a score, or what a hand that has not won can do
screen, palette                     which controls apply, and what the palette's script is told
waits, upgrades, why_not, finishes  the parts of what is shown
replies, shanten                    the JSON
pictures, card, drawing             the routes of the PNG and the SVG, and what is in each
"""

from app.scoring.rulebook import Scope
from app.web.page import Page, declare

PAGE = declare(Page(id="hand", path="/mahjong/hand", scope=Scope.HAND, is_indexed=True, tab="hand"))
CARD = declare(Page(id="hand_card", path="/mahjong/hand.png", scope=Scope.HAND))
PICTURE = declare(Page(id="picture", path="/mahjong/hand.svg", scope=Scope.HAND))
