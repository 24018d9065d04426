"""The guides: their index, the course's lessons, the articles, the list of yaku and the rule sets compared."""

import re
import zlib
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from flask import Blueprint
from markupsafe import Markup
from werkzeug import Response

from app.drill.course.hands import FIRST_YAKU, PATTERNS
from app.drill.course.lessons import LESSONS
from app.forms.site import LANGUAGES
from app.pages.guide import ARTICLES, COURSE, INDEX, RULE_SETS
from app.pages.guide.examples import Examples
from app.pages.guide.forms import CompareForm, LessonForm
from app.pages.guide.hands import TILE_FAMILIES
from app.pages.guide.rule_sets import SOURCES, UNOFFICIAL, compare_all, compare_two
from app.pages.guide.yaku_list import yaku_sections
from app.present.marking import han_sum
from app.present.tables import limit_han
from app.present.wording import WORDING
from app.scoring.fu import ITEMS
from app.scoring.payment import STICK
from app.scoring.presets import PRESETS
from app.scoring.rules import Rules
from app.web.links import Links
from app.web.rendering import ENVIRONMENTS
from app.web.replies import render
from app.web.state import State
from app.web.visit import Visit, read_visit

blueprint = Blueprint("guide", __name__)

# A browser would show it as a space, which Japanese does not have.
_BREAK_IN_JAPANESE = re.compile(r"\n(?<=[。、]\n) *")


@blueprint.get(INDEX.path)
def index() -> Response:
    return render(read_visit(INDEX), "guide/index.html", lessons=LESSONS)


@blueprint.get(INDEX.path + "<any(scoring, fu, faq, yaku):name>")
def article(name: str) -> Response:
    visit = read_visit(ARTICLES[name])
    return render(visit, "guide/article.html", article=_article(name, visit))


@blueprint.get(f"{INDEX.path}course/<any({', '.join(COURSE)}):name>")
def lesson(name: str) -> Response:
    visit = read_visit(COURSE[name])
    form = LessonForm(visit.args)
    left_at = () if form.problems else form.query()
    return render(
        visit,
        "guide/lesson.html",
        state=State(private=left_at),
        left_at=left_at,
        article=_article(f"course/{name}", visit),
        name=name,
        number=list(COURSE).index(name) + 1,
        count=len(COURSE),
    )


@blueprint.get(RULE_SETS.path)
def rule_sets() -> Response:
    visit = read_visit(RULE_SETS)
    form = CompareForm(visit.args)
    own = PRESETS[visit.rules.id]
    first, second = form.a.data or own, form.b.data
    unsaid = ["a"] if first is own else []
    sections = compare_two(first, second, visit.say) if second else compare_all(first, visit.say)
    return render(
        visit,
        "guide/rules.html",
        forms=[form],
        state=State(shared=form.query(without=unsaid)),
        form=form,
        first=first,
        second=second,
        sections=sections,
        count=sum(map(len, sections.values())),
        everything=visit.links.to("guide/rules", form.query(without=[*unsaid, "b"])),
        unofficial=UNOFFICIAL,
        sources=SOURCES,
    )


def _article(name: str, visit: Visit) -> Markup:
    """An article scores dozens of hands, so it is remembered, unless the query has house rules: those are typed."""
    wanted = (name, visit.language, visit.rules, visit.links)
    is_typed = visit.links.house_rules or visit.links.own
    return Markup(_write(*wanted) if is_typed else zlib.decompress(_packed(*wanted)).decode())


@lru_cache(maxsize=(len(ARTICLES) + len(COURSE)) * len(PRESETS) * len(LANGUAGES))
def _packed(name: str, language: str, rules: Rules, links: Links) -> bytes:
    """Unpacked, the articles for every rule set and language would take tens of megabytes."""
    return zlib.compress(_write(name, language, rules, links).encode())


def _write(name: str, language: str, rules: Rules, links: Links) -> str:
    examples = Examples(rules, links)
    context: dict[str, Any] = {"rules": rules, "links": links}
    if name == "yaku":
        template = "guide/yaku.html"
        context["sections"] = yaku_sections(examples, WORDING[language])
    else:
        template = "guide/prose.html"
        context |= {
            "prose": f"prose/{name}.html",
            "ex": examples.standard(),
            "fu": SimpleNamespace(**{reason: item.fu for reason, item in ITEMS.items()}),
            "limit_han": limit_han,
            "added_han": han_sum,
            "stick": STICK,
            "first_yaku": FIRST_YAKU,
            "patterns": PATTERNS,
            "tile_families": TILE_FAMILIES,
            "filled_tables": links.to("table", (("all", 1),)),
        }
    html = ENVIRONMENTS[language].get_template(template).render(context)
    return _BREAK_IN_JAPANESE.sub("", html)
