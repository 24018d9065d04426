"""The calculator."""

from app.scoring.rulebook import Scope
from app.web.page import Page, declare

PAGE = declare(Page(id="score", path="/mahjong/", scope=Scope.SCORE, is_indexed=True, tab="score"))
CARD = declare(Page(id="score_card", path="/mahjong/score.png", scope=Scope.SCORE))
