"""The calculator: its page, its JSON and its card."""

from typing import Any

from flask import Blueprint
from werkzeug import Response

from app.forms.score import score_query, value_query
from app.pages.score import CARD, PAGE, counter
from app.pages.score.calculation import Calculation, read_calculation
from app.pages.score.card import score_card
from app.present.other_rules import other_rules
from app.present.score_json import score_json
from app.present.tables import place_of, shown_table
from app.present.value_choices import han_choices
from app.present.wareme import asks_wareme, wareme_choices
from app.present.working import EXPLAINERS
from app.scoring.calculator import Score, with_more_han
from app.scoring.comparison import compare_score
from app.scoring.payment import Win
from app.scoring.table import score_table
from app.scoring.value import FIXED_FU
from app.web.cards import card_reply
from app.web.replies import go, json_reply, render
from app.web.state import State
from app.web.visit import Visit, read_visit
from app.web.win_handover import back_with_sets

blueprint = Blueprint("score", __name__)


@blueprint.get(PAGE.path)
def page() -> Response:
    visit = read_visit(PAGE)
    asked = read_calculation(visit)
    query = score_query(asked.conditions)
    notes = asked.notes(visit.say)
    real_score = None if notes else asked.score
    back = back_with_sets(visit, asked.conditions, is_scored=real_score is not None)
    private = back.private if back else ()
    if visit.action and not visit.problems_in(*asked.forms):
        return go(visit, visit.links.to("score", asked.address + private))
    return render(
        visit,
        "score/page.html",
        forms=asked.forms,
        state=State(shared=query, private=private, as_entered=asked.address),
        back=back,
        card="score_card" if real_score else None,
        settled=_settled(visit, asked) if back else "",
        asked=asked,
        notes=notes,
        **_controls(visit, asked),
        **(_working(visit, asked, asked.score) if asked.score else {}),
    )


@blueprint.get("/mahjong/api/score")
def json() -> Response:
    visit = read_visit(PAGE)
    asked = read_calculation(visit)
    body = score_json(asked.require(), visit.rules, visit.say, asked.notes(visit.say))
    return json_reply(body | {"possible": not asked.no_hand, "url": visit.share(score_query(asked.conditions))})


@blueprint.get(CARD.path)
def card() -> Response:
    visit = read_visit(CARD)
    asked = read_calculation(visit)
    explainer = EXPLAINERS[visit.language]
    return card_reply(visit, score_card(asked, visit.rules, explainer))


def _controls(visit: Visit, asked: Calculation) -> dict[str, Any]:
    chosen = None if asked.form.han.errors else asked.conditions.size
    least = asked.least.size if asked.least else None
    controls: dict[str, Any] = {
        "han": han_choices(chosen, visit.rules, visit.say, least, raised_from=asked.form.conditions().size),
        "asks_fu": visit.rules.counts_fu or asked.form.fu.errors,
    }
    is_mistyped = bool(asked.form.wareme_on.errors)
    if is_mistyped or asks_wareme(visit.rules, game_waits="game" in visit.args):
        controls["wareme"] = wareme_choices(asked.conditions.win, visit.say, is_mistyped=is_mistyped)
    if asked.counter:
        controls |= {
            "specimens": {"set": counter.SETS, "pair": counter.pairs(visit.rules), "wait": counter.WAITS},
            "direct": score_query(asked.conditions._replace(fu=(asked.score and asked.score.value.fu) or FIXED_FU)),
            "ron_sets": asked.counter.ron_sets(),
        }
    return controls


def _settled(visit: Visit, asked: Calculation) -> str:
    """親・1本場・供託2本. Empty while one of them needs its control to be put right."""
    if any(field.errors for field in asked.form.of_the_table):
        return ""
    t, win = visit.say.t, asked.conditions.win
    counts = ((t.why.honba, win.honba), (t.hand.sticks, win.sticks))
    return str(t.hand.dot.join([t.option.oya[int(win.dealer)], *(words.format(n) for words, n in counts if n)]))


def _counted(visit: Visit, asked: Calculation, score: Score) -> str:
    """The answer's third line while the fu are counted."""
    count, t = score.fu_count, visit.say.t
    said = [t.why.doubled_for[score.payment.win.wareme]] if count and score.payment.is_doubled else []
    if count:
        said.append((t.score.exactly if count.raw == count.fu else t.score.counted).format(count.raw, count.fu))
    if asked.least and asked.least.yaku:
        said.append(t.score.includes.format(visit.say.yaku_list(asked.least.yaku)))
    return str(t.say.stop.join(said))


def _working(visit: Visit, asked: Calculation, score: Score) -> dict[str, Any]:
    rules, conditions = visit.rules, asked.conditions
    win = conditions.win
    table = score_table(Win(dealer=win.dealer, tsumo=win.tsumo), rules)
    return {
        "counted": _counted(visit, asked, score),
        "more_han": [(more, value_query(more.value, win)) for more in with_more_han(score, rules)],
        "others": other_rules(compare_score(conditions, rules), visit.say),
        "table": shown_table(table, visit.say),
        "place": place_of(score.value, table),
    }
