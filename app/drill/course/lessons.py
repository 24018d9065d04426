"""The lessons, in the order in which a table needs them, and the way through a lesson's questions or the test's."""

from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from app.drill.course import hands, scores
from app.drill.course.cards import Card, Dealer
from app.drill.wins import Verdict
from app.scoring.presets import DEFAULT, PRESETS
from app.scoring.rules import Rules

TEST = "test"  # one question from each lesson, to skip those that are known
MOST_MARKS = 2000  # that an address may hold
_MOST_DEALS = 20  # to find a question that the quiz has not asked already


class Lesson(NamedTuple):
    questions: tuple[Dealer, ...]
    in_test: Dealer


# Learners' progress holds these names, so none may change.
LESSONS = {
    "shape": Lesson(
        questions=(
            partial(hands.winning_shape, is_complete=True),
            partial(hands.winning_shape, is_complete=False),
            hands.winning_shape,
            hands.winning_tile,
            hands.winning_tile,
        ),
        in_test=hands.winning_tile,
    ),
    "yaku": Lesson(
        questions=(*[partial(hands.can_win, verdict=verdict) for verdict in Verdict], hands.can_win),
        in_test=hands.can_win,
    ),
    "patterns": Lesson(
        questions=tuple(
            partial(hands.which_yaku, among=among)
            for among in (
                ("pinfu",),
                ("iipeikou",),
                ("sanshoku", "ittsu"),
                ("chiitoitsu", "toitoi"),
                ("honitsu", "chinitsu"),
            )
        ),
        in_test=partial(hands.which_yaku, among=("pinfu", "iipeikou", "sanshoku", "ittsu")),
    ),
    "han": Lesson(
        questions=(
            partial(hands.which_dora, wraps=False),
            partial(hands.which_dora, wraps=True),
            *[hands.how_many_han] * 3,
        ),
        in_test=hands.how_many_han,
    ),
    "scores": Lesson(
        questions=tuple(partial(scores.by_heart, rows=(row,)) for row in (*scores.ROWS, "plain", "closed")),
        in_test=scores.by_heart,
    ),
    "limits": Lesson(
        questions=(
            partial(scores.limit_name, han=range(5, 8)),
            partial(scores.limit_name, han=range(8, 13)),
            partial(scores.limit_points, han=range(5, 6)),
            partial(scores.limit_points, han=range(6, 8)),
            partial(scores.limit_points, han=range(8, 13)),
        ),
        in_test=scores.limit_points,
    ),
    "dealer": Lesson(
        questions=(*[partial(scores.other_way, ways=(way,)) for way in scores.WAYS[1:]], *[scores.other_way] * 2),
        in_test=scores.other_way,
    ),
    "fu": Lesson(
        questions=(
            partial(hands.how_many_fu, fu=(30,)),
            partial(hands.how_many_fu, fu=(40, 50)),
            partial(hands.how_many_fu, fu=(20, 25)),
            *[scores.whole_hand] * 2,
        ),
        in_test=hands.how_many_fu,
    ),
    "honba": Lesson(
        questions=(
            *[partial(scores.with_honba, ways=(way,)) for way in (scores.RON, scores.TSUMO, scores.DEALER_TSUMO)],
            scores.with_sticks,
            scores.three_players,
        ),
        in_test=scores.with_sticks,
    ),
    "formula": Lesson(
        questions=(scores.base_points, *[partial(scores.by_formula, ways=(way,)) for way in scores.WAYS]),
        in_test=scores.by_formula,
    ),
}


def rules_to_teach(rules: Rules) -> Rules:
    """The lessons describe an ordinary table of four. For any other they borrow a rule set as it stands."""
    if rules.players != 4:
        return DEFAULT
    is_ordinary = rules.counts_fu and rules.honba_each and rules.kuitan and rules.min_han == 1 and not rules.local
    return rules if is_ordinary else PRESETS[rules.id]


class Quiz(NamedTuple):
    """A lesson's questions, or the test's. All that it asks follows from `deal` and from how the answers went."""

    name: str
    deal: int
    marks: tuple[bool, ...] = ()

    @property
    def dealers(self) -> list[Dealer]:
        if self.name == TEST:
            return [lesson.in_test for lesson in LESSONS.values()]
        questions = LESSONS[self.name].questions
        return Random(self.deal).sample(questions, len(questions))

    @property
    def waiting(self) -> list[int]:
        """The questions that are still to come. In a lesson, one that is missed goes to the back."""
        queue = list(range(len(self.dealers)))
        for right in self.marks:
            if queue:
                asked = queue.pop(0)
                if not right and self.name != TEST:
                    queue.append(asked)
        return queue

    @property
    def is_repeating(self) -> bool:
        return len(self.marks) >= len(self.dealers)

    @property
    def known(self) -> list[str]:
        """The lessons that a finished quiz shows to be known."""
        if self.name != TEST:
            return [self.name]
        return [name for name, right in zip(LESSONS, self.marks, strict=False) if right]

    def card(self, rules: Rules) -> Card:
        return _card(self._replace(marks=()), self.waiting[0], rules)


@lru_cache(maxsize=256)  # a question is shown at least twice, and dealing a rare hand takes hundreds of drafts
def _card(quiz: Quiz, place: int, rules: Rules) -> Card:
    """Few scores are in play, so a question about one is dealt again until it differs from those before it."""
    rng, dealer = Random(f"{quiz.deal} {place}"), quiz.dealers[place]
    card = dealer(rng, rules)
    if card.score and quiz.name != TEST:
        earlier = [_card(quiz, each, rules).score for each in range(place)]
        for _ in range(_MOST_DEALS):
            if card.score not in earlier:
                break
            card = dealer(rng, rules)
    return card
