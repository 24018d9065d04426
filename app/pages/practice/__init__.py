"""The drills."""

from app.scoring.rulebook import Scope
from app.web.page import Page, declare

PAGE = declare(Page(id="practice", path="/mahjong/practice", scope=Scope.HAND, tab="guide"))
