"""A whole hand: its page and its JSON."""

from typing import Any

from flask import Blueprint
from werkzeug import Response

from app.forms.hand import Tiles, hand_query, tiles_query
from app.forms.query import Query
from app.pages.hand import PAGE, palette, pictures, shanten
from app.pages.hand import screen as hand_screen
from app.pages.hand.answer import Answer, answer_hand
from app.pages.hand.finishes import shown_finishes
from app.pages.hand.forms import HandPageForm
from app.pages.hand.replies import scored_json, waits_json
from app.pages.hand.upgrades import upgrade_fold
from app.pages.hand.waits import open_question
from app.pages.hand.why_not import remarks
from app.present.other_rules import other_rules
from app.present.working import EXPLAINERS
from app.scoring.chips import chips_earned
from app.scoring.comparison import compare_hand
from app.scoring.hand.advice import waits
from app.scoring.hand.explanation import explain, indicators
from app.scoring.hand.model import READY_SIZE, Hand, Situation
from app.scoring.hand.scorer import HandScore, score_hand
from app.web.entered_hand import require_hand
from app.web.links import Links
from app.web.replies import go, json_reply, render
from app.web.state import State
from app.web.table_handover import at_the_table
from app.web.visit import Visit, read_visit
from app.web.win_handover import back_with_tiles

_UNFOLDED: Query = (("upgrades", 1),)

blueprint = Blueprint("hand", __name__)
blueprint.register_blueprint(pictures.blueprint)
blueprint.register_blueprint(shanten.blueprint)


@blueprint.get(PAGE.path)
def page() -> Response:
    visit = read_visit(PAGE)
    rules = visit.rules
    form = HandPageForm(visit.args)
    if visit.action:
        form.step(visit.action)
    hand, situation = form.read(rules.players)
    situation, answer = _answer(visit, form, hand, situation)
    result = answer.result

    query = hand_query(hand, situation, form.furiten)
    is_settled = result is not None and not open_question(result, visit.say)
    back = back_with_tiles(visit, hand, situation, is_scored=is_settled)
    table = at_the_table(visit)
    game = back.private if back else table.private if table else ()
    editing: Query = (("edit", 1),) if form.edit.data and hand.size == READY_SIZE else ()
    fold = upgrade_fold(answer.advice, rules, is_open=form.upgrades.data)
    unfolded = _UNFOLDED if fold and fold.is_open else ()
    if visit.action and not visit.problems_in(*form.forms):
        return go(visit, visit.links.to("hand", query + editing + unfolded + game))

    def address(hand: Hand, situation: Situation, furiten: Tiles, links: Links = visit.links) -> str:
        return links.to("hand", hand_query(hand, situation, furiten) + game)

    working = _working(visit, hand, situation, result, form.furiten) if result else {}
    reading = working["readings"][0] if result else hand_screen.unscored_reading(hand, situation, rules)
    view = hand_screen.view_of(form, hand, reading)
    return render(
        visit,
        "hand/page.html",
        forms=form.forms,
        state=State(shared=query, private=editing + unfolded + game),
        card="hand_card",
        form=form,
        hand=hand,
        situation=situation,
        text=form.box_text(hand),
        answer=answer,
        reading=reading,
        view=view,
        screen=f"{view} {len(hand.unmelded)}" if view is hand_screen.View.RACK else view,
        is_editing=bool(editing),
        offered=hand_screen.offered(visit, form, hand, situation, result),
        folded=hand_screen.folded_words(situation, visit.say),
        notes=[visit.say.t.ignored[name] for name in hand_screen.ignored_in(hand, situation, rules, result)],
        understood=palette.understood(hand, situation, rules, view),
        facts=palette.FACTS,
        picture=visit.share(tiles_query(hand), "picture") if hand.size else None,
        anywhere=Links(visit.links.root, rule=""),
        address=address,
        upgrades=fold,
        toggle_upgrades=fold and visit.links.to("hand", query + (() if unfolded else _UNFOLDED) + game),
        back=back,
        table=table,
        finishes=shown_finishes(table.seated, answer.advice, visit.say) if table else None,
        **working,
    )


@blueprint.get("/mahjong/api/hand")
def json() -> Response:
    visit = read_visit(PAGE)
    hand, situation = require_hand(visit)
    rules, say = visit.rules, visit.say

    def url(hand: Hand, situation: Situation) -> str:
        return visit.share(hand_query(hand, situation))

    if hand.win is None:
        body = waits_json(hand, situation, waits(hand, situation, rules), rules, say, url=url)
    else:
        body = scored_json(hand, score_hand(hand, situation, rules), rules, say)
    return json_reply(body | {"url": url(hand, situation)})


def _answer(visit: Visit, form: HandPageForm, hand: Hand, situation: Situation) -> tuple[Situation, Answer]:
    if visit.problems_in(*form.forms):
        return situation, Answer()
    answer = answer_hand(visit, hand, situation, form.furiten)
    if answer.refusal and answer.refusal.reason == "nothing_was_fed" and "game" in visit.args and form.rare:
        form.rare.pao.data = None  # the scoreboard named a liable player before it knew the tiles
        return _answer(visit, form, hand, situation._replace(liable=None))
    if answer.refusal:
        form.refuse(answer.refusal)
    return situation, answer


def _working(visit: Visit, hand: Hand, situation: Situation, result: HandScore, furiten: Tiles) -> dict[str, Any]:
    rules, say = visit.rules, visit.say
    usual_gloss = EXPLAINERS[visit.language].gloss(result.score.value, result.score.payment)
    return {
        "readings": explain(hand, result, rules),
        "indicators": indicators(result.situation, rules),
        "dora": sum(each.han for each in result.score.yaku if each.id in ("dora", "ura_dora")),
        "gloss": say.t.say.stop.join([*usual_gloss, say.yaku_list(result.score.yaku)]),
        "remarks": remarks(hand, result, say, furiten),
        "chips": chips_earned(result),
        "others": other_rules(compare_hand(hand, situation, rules, result), say),
    }
