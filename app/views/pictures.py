"""Pictures: the card of a score or a hand, and a hand's tiles alone."""

import re
from dataclasses import replace

from flask import Blueprint
from werkzeug import Response

from app.forms.hand import HandForm, TilesForm
from app.present.card.content import Card, advice_card, score_card, unfinished_card, winning_card
from app.present.picture import hand_picture
from app.present.working import EXPLAINERS
from app.scoring.hand.legality import check
from app.scoring.hand.model import Situation
from app.scoring.refusal import Code, Refusal
from app.scoring.rules import RedFives
from app.web.calculation import read_calculation
from app.web.hand_answer import answer_hand, require_hand
from app.web.links import PATHS
from app.web.release import STATIC
from app.web.rendering import ENVIRONMENTS
from app.web.visit import Visit, read_visit

blueprint = Blueprint("pictures", __name__)

_SYMBOLS = {match[1]: match[0] for match in re.finditer(r'<symbol id="(..)".*', STATIC["img/tiles.svg"].decode())}


@blueprint.get(PATHS["score_card"])
def score_png() -> Response:
    visit = read_visit("score_card")
    asked = read_calculation(visit)
    return _png(visit, score_card(asked.require(), asked.notes(visit.say), visit.rules, EXPLAINERS[visit.language]))


@blueprint.get(PATHS["hand_card"])
def hand_png() -> Response:
    visit = read_visit("hand_card")
    form = HandForm(visit.args)
    hand, situation = require_hand(visit, form)
    answer = answer_hand(visit, hand, situation, form.furiten)
    if answer.refusal and answer.refusal.is_mistake:
        raise answer.refusal
    explainer = EXPLAINERS[visit.language]
    if answer.result:
        return _png(visit, winning_card(hand, answer.result, form.furiten, explainer))
    if answer.advice:
        return _png(visit, advice_card(answer.advice, explainer))
    return _png(visit, unfinished_card(hand, visit.say))


@blueprint.get(PATHS["picture"])
def hand_svg() -> Response:
    visit = read_visit("picture")
    form = TilesForm(visit.args)
    visit.require(form)
    hand = form.tiles()
    if not hand.tiles:
        raise Refusal(Code.INCOMPLETE, "no_tiles", "hand")
    check(hand, Situation(), replace(visit.rules, aka=RedFives.ANY))  # a picture may be of any table's set
    template = ENVIRONMENTS[visit.language].get_template("picture.svg.html")
    return Response(template.render(hand=hand, picture=hand_picture(hand), symbols=_SYMBOLS), mimetype="image/svg+xml")


def _png(visit: Visit, card: Card) -> Response:
    from app.present.card.drawing import draw  # it needs Pillow, which a browser running this site does not have

    say, rules = visit.say, visit.rules
    house_rules = [say.rules.phrase(rule, rules) for rule in visit.changes_on(visit.page)]
    picture = draw(card, language=visit.language, rule_set=say.t.rule[rules.id], house_rules=house_rules)
    return Response(picture, mimetype="image/png")
