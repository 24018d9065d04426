"""A drill's settings, and answers as people type them."""

import re

from app.forms.fields import QueryField, QueryForm, clean, named, one_of, whole
from app.forms.score import read_han
from app.links import Query
from app.scoring.drill.deal import Focus
from app.scoring.drill.marking import Answer, Call
from app.scoring.drill.questions import TOPICS, Ask
from app.scoring.payment import Win
from app.scoring.refusal import invalid
from app.scoring.value import Limit

KINDS = (*Ask, "mixed")
ANSWER_KEYS = ("answer", "pick", "my_han", "my_fu")

_LIMITS = {
    Limit.SANBAIMAN: "三倍満|3倍満|サンバイマン|さんばいまん|sanbaiman",
    Limit.BAIMAN: "倍満|バイマン|ばいまん|baiman",
    Limit.HANEMAN: "跳ね?満|ハネ満|ハネマン|はねまん|haneman",
    Limit.MANGAN: "(?:切り?上げ?|kiriage )?(?:満貫|マンガン|まんがん|mangan)",
    Limit.YAKUMAN: "(?:数え|kazoe |counted )?(?:役満|ヤクマン|やくまん|yakuman)",
}
_MULTIPLES = {"ダブル": 2, "double": 2, "トリプル": 3, "triple": 3, "四倍": 4, "quadruple": 4}
_CALL = re.compile(
    rf"""{"|".join(f"(?P<{limit}>{words.replace(' ', '[ ]')})" for limit, words in _LIMITS.items())}
      | (?P<multiple>{"|".join(_MULTIPLES)})
      # Nothing pays under 100, so 7,700 and 7 700 are one figure, while 300,500 is two.
      | (?P<figure>[0-9]{{1,2}}[,. ][0-9]{{3}}(?![0-9]) | [0-9]{{3}},000 | [0-9]+)
      | (?P<all>オール|おーる|all|each|∀)
      | 点|points|pts | [\s,、。./・:~〜ー‐–—−-]
      | (?P<stray>.)""",
    re.VERBOSE | re.DOTALL,
)


def read_call(text: str) -> Call:
    call = Call()
    for match in _CALL.finditer(clean(text)):
        kind = match.lastgroup
        if kind == "figure":
            call = call._replace(figures=tuple(sorted((*call.figures, int(re.sub("[,. ]", "", match[0]))))))
        elif kind == "all":
            call = call._replace(from_all=True)
        elif kind == "multiple":
            call = call._replace(multiple=_MULTIPLES[match[0]])
        elif kind == "stray" or (kind and call.limit):
            raise invalid("bad_call")
        elif kind:
            call = call._replace(limit=Limit(kind))
    said_something = call.figures or call.limit
    stray_multiple = call.multiple > 1 and call.limit != Limit.YAKUMAN
    if not said_something or stray_multiple or len(call.figures) > 2 or min(call.figures, default=100) < 100:
        raise invalid("bad_call")
    return call


class DrillForm(QueryForm):
    kind = QueryField[str](named(KINDS), Ask.POINTS)
    focus = QueryField(named(Focus), Focus.EVERYDAY)
    ask = QueryField[Ask | None](named(Ask), None)  # in a mixed drill, this question's kind
    again = QueryField[tuple[Ask, str] | None](
        one_of({f"{ask}.{topic}": (ask, topic) for ask in Ask for topic in TOPICS}), None
    )

    def settings(self) -> Query:
        return ("kind", self.kind.data), ("focus", self.focus.data)


_read_any_fu = whole(1, 999, "符", "fu")


class FuAnswerForm(QueryForm):
    answer, pick = (QueryField[int | None](_read_any_fu, None) for _ in range(2))

    def given(self, win: Win) -> Answer | None:
        fu = self.pick.data or self.answer.data
        return Answer(fu=fu) if fu else None


class PointsAnswerForm(QueryForm):
    """A tapped `pick` comes before a typed `answer`. Han and fu are marked where they are given."""

    answer, pick = (QueryField[Call | None](read_call, None) for _ in range(2))
    my_han = QueryField[tuple[int, int] | None](read_han, None)
    my_fu = QueryField[int | None](_read_any_fu, None)

    def given(self, win: Win) -> Answer | None:
        call = self.pick.data or self.answer.data
        if call and win.tsumo and not win.dealer and len(call.figures) == 1 and not call.from_all:
            raise invalid("two_figures", "answer")
        return Answer(self.my_han.data, self.my_fu.data, call) if call else None
