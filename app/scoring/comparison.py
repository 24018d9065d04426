"""The same win under the other rule sets, and the rules that make the difference."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from app.scoring.calculator import Conditions, Score, Shape, calculate
from app.scoring.fu import PairKind
from app.scoring.hand.model import Hand, Situation
from app.scoring.hand.scorer import HandScore, score_hand, win_of
from app.scoring.played import Played
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal, impossible
from app.scoring.rulebook import RULEBOOK, Scope, Section
from app.scoring.rules import Rules
from app.scoring.tiles import kinds_of
from app.scoring.value import why_no_hand


class Cause(NamedTuple):
    field: str  # of Rules
    value: Any  # what the other rule sets have there


class Outcome(NamedTuple):
    """Either a score or a refusal: there the hand has no yaku, or it or its value cannot exist."""

    score: Score | None
    refusal: Refusal | None
    causes: tuple[Cause, ...]
    rule_ids: tuple[str, ...]


class Comparison(NamedTuple):
    """Every rule set but the one in force is named exactly once."""

    same: tuple[str, ...]
    different: tuple[Outcome, ...]
    other_game: tuple[str, ...]  # for another number of players, and so not compared
    all_agree: bool  # then there is nothing to say


def compare_score(conditions: Conditions, rules: Rules) -> Comparison:
    """For han and fu, or the fu counter's sets."""
    fu, win = conditions.fu, conditions.win
    # Given outright, fu can still depend on the pair: 110 fu with one han exists only where it earns four.
    double_wind = fu.pair is PairKind.DOUBLE if isinstance(fu, Shape) else True

    def under(other: Rules) -> _Trial:
        try:
            score = calculate(conditions, other)
        except Refusal as refusal:
            return _Trial(Played(win, double_wind=double_wind), refusal=refusal)
        played = Played(win, values=(score.value,), double_wind=double_wind)
        if no_hand := why_no_hand(score.value, win.tsumo, other):
            return _Trial(played, refusal=impossible("no_hand_there", no_hand=no_hand))
        return _Trial(played, score)

    return _compare(_Trials(under, Scope.SCORE, rules, under(rules)), rules)


def compare_hand(hand: Hand, situation: Situation, rules: Rules, result: HandScore) -> Comparison:
    """`situation` is as it was entered, and `result` is the hand's score under `rules`."""
    double_wind = situation.seat == situation.round and kinds_of(hand.tiles).count(situation.seat_wind) == 2
    unscored = Played(win_of(situation), double_wind=double_wind, hand=hand, situation=situation)

    def scored(found: HandScore) -> _Trial:
        values = tuple([reading.value for reading in found.readings if reading.value])
        return _Trial(unscored._replace(values=values), found.score)

    def under(other: Rules) -> _Trial:
        try:
            return scored(score_hand(hand, situation, other))
        except Refusal as refusal:
            return _Trial(unscored, refusal=refusal)

    return _compare(_Trials(under, Scope.HAND, rules, scored(result)), rules)


class _Trial(NamedTuple):
    played: Played
    score: Score | None = None
    refusal: Refusal | None = None


class _Finding(NamedTuple):
    trial: _Trial
    touched: tuple[str, ...]  # the fields of Rules that it can depend on
    pays: object  # equal for two findings that need not be told apart
    worth: object  # the same, but also telling han and fu apart


class _Trials:
    """Scores a win under any rules, but only once for all that agree on every rule that it touches."""

    def __init__(self, under: Callable[[Rules], _Trial], scope: Scope, rules: Rules, own: _Trial) -> None:
        self._under, self._rulebook = under, _IN_SCOPE[scope]
        self._known: list[tuple[attrgetter[Any], object, _Finding]] = []
        self._remember(rules, own)

    def under(self, rules: Rules) -> _Finding:
        for values_in, values, finding in self._known:
            if values_in(rules) == values:
                return finding
        return self._remember(rules, self._under(rules))

    def _remember(self, rules: Rules, trial: _Trial) -> _Finding:
        played, score, refusal = trial
        touched = tuple([field for touches, fields in self._rulebook if touches(played) for field in fields])
        if score:
            pays: object = (score.payment.total, *score.payment.amounts.items())
            finding = _Finding(trial, touched, pays, worth=(pays, score.value.size, score.value.priced_fu))
        else:
            assert refusal is not None
            pays = (refusal.reason, *refusal.facts.values())
            finding = _Finding(trial, touched, pays, worth=pays)
        values_in = attrgetter(*touched)
        self._known.append((values_in, values_in(rules), finding))
        return finding


def _by_test(scope: Scope) -> list[tuple[Callable[[Played], bool], list[str]]]:
    """Neighbouring rules often share the test of whether they touch a win, which then need be made only once."""
    in_scope = [rule for rule in RULEBOOK if rule.scope <= scope and rule.section is not Section.RESULT]
    return [(test, [rule.field for rule in rules]) for test, rules in groupby(in_scope, attrgetter("touches"))]


_IN_SCOPE = {scope: _by_test(scope) for scope in Scope}


def _compare(trials: _Trials, rules: Rules) -> Comparison:
    ours = trials.under(rules)
    same, other_game, all_agree = [], [], True
    causes_among: dict[tuple[Cause, ...], tuple[Cause, ...]] = {}
    outcomes: dict[object, Outcome] = {}
    for other in PRESETS.values():
        if other is rules or (other.id == rules.id and other == rules):
            continue
        if other.players != rules.players:
            other_game.append(other.id)
            continue
        theirs = trials.under(other)
        all_agree = all_agree and theirs.pays == ours.pays
        _, score, refusal = theirs.trial
        if score and theirs.pays == ours.pays:
            same.append(other.id)
        else:
            suspects = _suspects(ours, theirs, rules, other)
            if suspects not in causes_among:
                causes_among[suspects] = _causes(suspects, theirs, trials, rules)
            causes = causes_among[suspects]
            outcome = outcomes.get((theirs.pays, causes), Outcome(score, refusal, causes, rule_ids=()))
            outcomes[theirs.pays, causes] = outcome._replace(rule_ids=(*outcome.rule_ids, other.id))
    return Comparison(
        same=tuple(same), different=tuple(outcomes.values()), other_game=tuple(other_game), all_agree=all_agree
    )


def _suspects(ours: _Finding, theirs: _Finding, rules: Rules, other: Rules) -> tuple[Cause, ...]:
    fields = dict.fromkeys(theirs.touched + ours.touched)
    return tuple([Cause(field, value) for field in fields if (value := getattr(other, field)) != getattr(rules, field)])


def _causes(suspects: tuple[Cause, ...], theirs: _Finding, trials: _Trials, rules: Rules) -> tuple[Cause, ...]:
    """Clears each suspect in turn, if our rules with the others alone still give their result."""
    if len(suspects) == 1 and theirs.pays != trials.under(rules).pays:
        return suspects
    causes = dict(suspects)
    for field, _ in reversed(suspects):
        rest = {name: value for name, value in causes.items() if name != field}
        if trials.under(replace(rules, **rest) if rest else rules).worth == theirs.worth:
            causes = rest
    return tuple(Cause(*each) for each in causes.items())
