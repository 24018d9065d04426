"""What there is to read: the course's lessons, and the guides, which are built from the same sections."""

from app.drill.course.lessons import LESSONS
from app.scoring.rulebook import Scope
from app.web.page import Page, declare


def _guide(id: str, name: str) -> Page:
    return declare(Page(id=id, path=f"/mahjong/guide/{name}", scope=Scope.HAND, is_indexed=True, tab="guide"))


INDEX = _guide("guide", "")
ARTICLES = {name: _guide(f"guide/{name}", name) for name in ("scoring", "fu", "yaku", "faq")}
COURSE = {name: _guide(f"course/{name}", f"course/{name}") for name in LESSONS}
RULE_SETS = _guide("guide/rules", "rules")
