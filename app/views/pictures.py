"""Pictures: the card of a score or a hand, and a hand's tiles alone."""

from flask import Blueprint
from werkzeug import Response

from app.present.card.content import Card, score_card
from app.present.working import EXPLAINERS
from app.web.calculation import read_calculation
from app.web.links import PATHS
from app.web.visit import Visit, read_visit

blueprint = Blueprint("pictures", __name__)


@blueprint.get(PATHS["score_card"])
def score() -> Response:
    visit = read_visit("score_card")
    asked = read_calculation(visit)
    return _png(visit, score_card(asked.require(), asked.notes(visit.say), visit.rules, EXPLAINERS[visit.language]))


def _png(visit: Visit, card: Card) -> Response:
    from app.present.card.drawing import draw  # it needs Pillow, which a browser running this site does not have

    say, rules = visit.say, visit.rules
    house_rules = [say.rules.phrase(rule, rules) for rule in visit.changes_on(visit.page)]
    picture = draw(card, language=visit.language, rule_set=say.t.rule[rules.id], house_rules=house_rules)
    return Response(picture, mimetype="image/png")
