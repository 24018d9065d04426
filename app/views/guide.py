"""The guides."""

from functools import lru_cache

from flask import Blueprint, abort
from markupsafe import Markup
from werkzeug import Response

from app.forms.hand import HAND_RULES
from app.present.guide.examples import Examples
from app.present.guide.rulebook import SOURCES, comparison
from app.present.wording import WORDING
from app.scoring.fu import ITEMS
from app.scoring.payment import Win
from app.scoring.rules import Rules
from app.scoring.table import score_table
from app.web.links import PATHS, Links
from app.web.old_visit import Visit
from app.web.rendering import ENVIRONMENTS

blueprint = Blueprint("guide", __name__)


@blueprint.get(PATHS["guide"], defaults={"name": ""})
@blueprint.get(PATHS["guide"] + "<name>")
def page(name: str) -> Response:
    key = f"guide/{name}" if name else "guide"
    if key not in PATHS:
        abort(404)
    visit = Visit(key, HAND_RULES)
    return visit.render("guide/page.html", text=_text(name or "index", visit.language, visit.rules, visit.links))


@lru_cache(maxsize=192)
def _text(name: str, language: str, rules: Rules, links: Links) -> Markup:
    """Prose has a template for each language; pages made from tables share one."""
    template = ENVIRONMENTS[language].select_template([f"guide/{name}.{language}.html", f"guide/{name}.html"])
    chosen = Examples(rules, links)
    examples = chosen.for_four_players()
    html = template.render(
        rules=rules,
        links=links,
        chosen=chosen,
        ex=examples,
        fu={reason: item.fu for reason, item in ITEMS.items()},
        limits=score_table(Win(), examples.rules).limits,
        comparison=comparison(WORDING[language].setting),
        sources=SOURCES,
    )
    return Markup(html)
