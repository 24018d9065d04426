"""The hand page."""

from app.scoring.rulebook import Scope
from app.web.page import Page, declare

PAGE = declare(Page(id="hand", path="/mahjong/hand", scope=Scope.HAND, is_indexed=True, tab="hand"))
CARD = declare(Page(id="hand_card", path="/mahjong/hand.png", scope=Scope.HAND))
PICTURE = declare(Page(id="picture", path="/mahjong/hand.svg", scope=Scope.HAND))
