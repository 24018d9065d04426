"""The score tables."""

from app.scoring.rulebook import Scope
from app.web.page import Page, declare

PAGE = declare(Page(id="table", path="/mahjong/table", scope=Scope.SCORE, is_indexed=True, tab="table"))
