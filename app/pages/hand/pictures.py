"""Pictures: a hand's card, and its tiles alone."""

import re
from dataclasses import replace

from flask import Blueprint
from werkzeug import Response

from app.forms.hand import HandForm, TilesForm
from app.pages.hand import CARD, PICTURE
from app.pages.hand.answer import answer_hand
from app.pages.hand.card import advice_card, unfinished_card, winning_card
from app.pages.hand.drawing import hand_picture
from app.present.working import EXPLAINERS
from app.scoring.hand.legality import check
from app.scoring.hand.model import Situation
from app.scoring.refusal import Code, Refusal
from app.scoring.rules import RedFives
from app.web.cards import card_reply
from app.web.entered_hand import require_hand
from app.web.release import STATIC
from app.web.rendering import ENVIRONMENTS
from app.web.visit import read_visit

blueprint = Blueprint("pictures", __name__)

_SYMBOLS = {match[1]: match[0] for match in re.finditer(r'<symbol id="(..)".*', STATIC["img/tiles.svg"].decode())}


@blueprint.get(CARD.path)
def hand_png() -> Response:
    visit = read_visit(CARD)
    form = HandForm(visit.args)
    hand, situation = require_hand(visit, form)
    answer = answer_hand(visit, hand, situation, form.furiten)
    if answer.refusal and answer.refusal.is_mistake:
        raise answer.refusal
    explainer = EXPLAINERS[visit.language]
    if answer.result:
        return card_reply(visit, winning_card(hand, answer.result, form.furiten, explainer))
    if answer.advice:
        return card_reply(visit, advice_card(answer.advice, explainer))
    return card_reply(visit, unfinished_card(hand, visit.say))


@blueprint.get(PICTURE.path)
def hand_svg() -> Response:
    visit = read_visit(PICTURE)
    form = TilesForm(visit.args)
    visit.require(form)
    hand = form.tiles()
    if not hand.tiles:
        raise Refusal(Code.INCOMPLETE, "no_tiles", "hand")
    check(hand, Situation(), replace(visit.rules, aka=RedFives.ANY))  # a picture may be of any table's set
    template = ENVIRONMENTS[visit.language].get_template("hand/picture.svg.html")
    return Response(template.render(hand=hand, picture=hand_picture(hand), symbols=_SYMBOLS), mimetype="image/svg+xml")
