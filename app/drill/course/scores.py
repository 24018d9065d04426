"""The course's questions about payments."""

from dataclasses import replace
from random import Random

from app.drill.course.cards import Card, Unit, around, calls_among, figures_among
from app.drill.course.hands import deal_taught
from app.drill.deal import Dealt
from app.drill.miscounts import miscounts
from app.scoring.calculator import Score
from app.scoring.payment import STICK, Win, pay
from app.scoring.rules import Rules, SanmaTsumo
from app.scoring.value import FIXED_FU, LIMIT_HAN, MANGAN_HAN, YAKUMAN_HAN, Value, value_of, why_no_hand, yakuman_value

# The three rows of scores that are learnt by heart before fu are, and the fu that each stands for
ROWS = {"plain": 30, "closed": 40, "pairs": 25}
RON, DEALER_RON, TSUMO, DEALER_TSUMO = WAYS = (Win(), Win(dealer=True), Win(tsumo=True), Win(dealer=True, tsumo=True))


def _score(value: Value, win: Win, rules: Rules) -> Score:
    return Score(value=value, payment=pay(value, win, rules))


def row_of_scores(row: str, rules: Rules) -> tuple[Score, ...]:
    """A non-dealer's ron, up to 4 han."""
    values = [value_of(han, ROWS[row], rules) for han in range(1, MANGAN_HAN)]
    return tuple(_score(value, RON, rules) for value in values if not why_no_hand(value, tsumo=False, rules=rules))


def limit_scores(rules: Rules) -> tuple[Score, ...]:
    values = [value_of(han, FIXED_FU, rules) for han in LIMIT_HAN.values() if han < YAKUMAN_HAN]
    return tuple(_score(value, RON, rules) for value in (*values, yakuman_value(1)))


def common_values(rules: Rules) -> list[Value]:
    """Those whose four ways of winning are learnt."""
    below_mangan = [value_of(han, fu, rules) for fu in (ROWS["plain"], ROWS["closed"]) for han in (1, 2, 3)]
    return below_mangan + [score.value for score in limit_scores(rules)[:2]]


def _row_of(dealt: Dealt) -> str:
    yaku = dict(dealt.result.score.yaku)
    if "chiitoitsu" in yaku:
        return "pairs"
    return "plain" if "pinfu" in yaku or not dealt.hand.closed else "closed"


def by_heart(rng: Random, rules: Rules, *, rows: tuple[str, ...] = ("plain", "closed")) -> Card:
    """A hand for which the rule of thumb holds."""
    row = rng.choice(rows)
    ladder = row_of_scores(row, rules)
    wanted = rng.choice(ladder)

    def suits(dealt: Dealt) -> bool:
        score = dealt.result.score
        return (score.value, score.payment.win, _row_of(dealt)) == (wanted.value, RON, row)

    dealt = deal_taught(rng, rules, suits)
    every_figure = sorted({score.payment.points for each in ROWS for score in row_of_scores(each, rules)})
    right = wanted.payment.points
    choices = around(right, every_figure, rng)
    return Card(
        ask="by_heart",
        unit=Unit.POINTS,
        choices=choices,
        right=right,
        dealt=dealt,
        score=wanted,
        ladder=ladder,
        row=row,
    )


def limit_name(rng: Random, rules: Rules, *, han: range = range(MANGAN_HAN, YAKUMAN_HAN)) -> Card:
    score = _score(value_of(rng.choice(han), FIXED_FU, rules), RON, rules)
    assert score.value.limit
    ladder = limit_scores(rules)
    return Card(
        ask="limit_name", unit=Unit.LIMIT, choices=tuple(LIMIT_HAN), right=score.value.limit, score=score, ladder=ladder
    )


def limit_points(rng: Random, rules: Rules, *, han: range = range(MANGAN_HAN + 1, YAKUMAN_HAN)) -> Card:
    score, ladder = _score(value_of(rng.choice(han), FIXED_FU, rules), RON, rules), limit_scores(rules)
    choices = tuple(each.payment.points for each in ladder)
    return Card(
        ask="limit_points", unit=Unit.POINTS, choices=choices, right=score.payment.points, score=score, ladder=ladder
    )


def other_way(rng: Random, rules: Rules, *, ways: tuple[Win, ...] = WAYS[1:]) -> Card:
    """From what a hand pays as a non-dealer's ron to what it pays when it is won another way."""
    values, win = common_values(rules), rng.choice(ways)
    value = rng.choice(values)
    score = _score(value, win, rules)
    other_seat = pay(value, win._replace(dealer=not win.dealer), rules)
    neighbours = sorted(values, key=lambda each: abs(each.base / value.base - 1) + rng.random())
    choices = calls_among(score.payment, (other_seat, *[pay(each, win, rules) for each in neighbours]))
    ladder = tuple(_score(value, way, rules) for way in WAYS)
    return Card(ask="other_way", unit=Unit.CALL, choices=choices, right=score.payment, score=score, ladder=ladder)


def whole_hand(rng: Random, rules: Rules) -> Card:
    """Han, fu and payment together, where that is one of the scores that were learnt."""
    values = common_values(rules)[:-2]

    def suits(dealt: Dealt) -> bool:
        facts = dealt.result.readings[0].facts
        return dealt.result.score.value in values and facts.situation.values_of(facts.pair) < 2

    dealt = deal_taught(rng, rules, suits)
    score = dealt.result.score
    miscounted = [each.value for each in miscounts(dealt, rules)]
    neighbours = sorted(rng.sample(values, len(values)), key=lambda each: each not in miscounted)
    choices = calls_among(score.payment, [pay(each, score.payment.win, rules) for each in neighbours])
    return Card(ask="whole", unit=Unit.CALL, choices=choices, right=score.payment, dealt=dealt, score=score)


def with_honba(rng: Random, rules: Rules, *, ways: tuple[Win, ...] = WAYS) -> Card:
    value, win, honba = rng.choice(common_values(rules)), rng.choice(ways), rng.randint(1, 3)
    plain, score = _score(value, win, rules), _score(value, win._replace(honba=honba), rules)
    unshared = [honba * 3] if win.tsumo else []  # the usual slip: each of the three pays the whole sum
    counts = (*unshared, *rng.sample(range(5), 5))
    choices = calls_among(score.payment, [pay(value, win._replace(honba=count), rules) for count in counts])
    return Card(ask="honba", unit=Unit.CALL, choices=choices, right=score.payment, score=score, ladder=(plain,))


def with_sticks(rng: Random, rules: Rules) -> Card:
    value, win = rng.choice(common_values(rules)), Win(honba=rng.randint(1, 2), sticks=rng.randint(1, 2))
    score = _score(value, win, rules)
    total, honba = score.payment.total, score.payment.honba
    wrong = (total - score.payment.sticks, total - honba, total + STICK, total + honba)
    choices = figures_among(total, rng.sample(wrong, len(wrong)))
    return Card(
        ask="sticks", unit=Unit.POINTS, choices=choices, right=total, score=score, ladder=(_score(value, RON, rules),)
    )


def three_players(rng: Random, rules: Rules) -> Card:
    value, win = rng.choice(common_values(rules)[1:]), rng.choice((TSUMO, DEALER_TSUMO))
    of_four = _score(value, win, rules)
    score = _score(value, win, replace(rules, players=3, sanma_tsumo=SanmaTsumo.LOSS))
    total, shares = score.payment.total, list(of_four.payment.amounts.values())
    choices = figures_among(total, (of_four.payment.total, *shares, total + shares[-1] * 2))
    return Card(ask="three", unit=Unit.POINTS, choices=choices, right=total, score=score, ladder=(of_four,))


def _unusual_value(rng: Random, rules: Rules) -> Value:
    return value_of(rng.choice((1, 2)), rng.choice((50, 60, 70, 80)), rules)


def base_points(rng: Random, rules: Rules) -> Card:
    value = _unusual_value(rng, rules)
    doublings = [value.base * times // 4 for times in (1, 2, 4, 8, 16)]
    choices = around(value.base, doublings, rng)
    return Card(ask="base", unit=Unit.POINTS, choices=choices, right=value.base, score=_score(value, RON, rules))


def by_formula(rng: Random, rules: Rules, *, ways: tuple[Win, ...] = WAYS) -> Card:
    value, win = _unusual_value(rng, rules), rng.choice(ways)
    assert value.fu
    score = _score(value, win, rules)
    near = [value_of(han, value.fu + more, rules) for han in (1, 2) for more in (-10, 0, 10)]
    choices = calls_among(score.payment, [pay(each, win, rules) for each in rng.sample(near, len(near))])
    return Card(ask="formula", unit=Unit.CALL, choices=choices, right=score.payment, score=score)
