"""The guides."""

from app.scoring.rulebook import Scope
from app.web.page import Page, declare


def _guide(id: str, name: str) -> Page:
    return declare(Page(id=id, path=f"/mahjong/guide/{name}", scope=Scope.HAND, is_indexed=True, tab="guide"))


INDEX = _guide("guide", "")
ARTICLES = {name: _guide(f"guide/{name}", name) for name in ("scoring", "fu", "yaku", "faq")}
RULE_SETS = _guide("guide/rules", "rules")
