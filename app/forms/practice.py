"""A drill's settings, and answers as people type them."""

import re

from app.drill.deal import Focus
from app.drill.marking import Answer, Call
from app.drill.questions import TOPICS, Ask
from app.forms.old_fields import QueryField, QueryForm, clean, named, one_of, whole
from app.forms.old_score import read_han
from app.scoring.payment import Win
from app.scoring.refusal import invalid
from app.scoring.value import Limit
from app.web.links import Query

KINDS = (*Ask, "mixed")
ANSWER_KEYS = ("answer", "pick", "my_han", "my_fu")

_LIMITS = {
    Limit.SANBAIMAN: "三倍満|3倍満|サンバイマン|さんばいまん|sanbaiman",
    Limit.BAIMAN: "倍満|親倍|バイマン|ばいまん|baiman",
    Limit.HANEMAN: "跳ね?満|ハネマン|ハネ満?|親っ?[パハ]ネ|はねまん|haneman",
    Limit.MANGAN: "満貫|親満|マンガン|まんがん|mangan",
    Limit.YAKUMAN: "役満|ヤクマン|やくまん|yakuman",
}
_MULTIPLES = {"ダブル": 2, "double": 2, "トリプル": 3, "triple": 3, "四倍": 4, "quadruple": 4}
_ANSWER = re.compile(
    rf"""{"|".join(f"(?P<{limit}>{words})" for limit, words in _LIMITS.items())}
      | (?P<multiple>{"|".join(_MULTIPLES)})
      | (?P<han>[0-9]+)\ ?(?:[翻飜]|han\b) | (?P<fu>[0-9]+)\ ?(?:符|fu\b)
      | (?P<myriads>[0-9]+万[0-9]{{0,4}}) | (?P<thousands>[0-9]+(?:\.[0-9])?)k
      # Nothing pays under 100, so 7,700 and 7 700 are one figure, while 300,500 is two.
      | (?P<figure>[0-9]{{1,2}}[,.\ ][0-9]{{3}}(?![0-9]) | [0-9]{{3}},000 | [0-9]+)
      | (?P<all>オール|おーる|all|each|∀|a\b)
      | 点|points|pts|の|ツモ|ロン|tsumo|ron|切り?上げ?|kiriage|数え|kazoe|counted | [\s,、。./・:~〜ー‐–—−-]
      | (?P<stray>.)""",
    re.VERBOSE | re.DOTALL,
)


def read_answer(text: str) -> Answer:
    """A payment, and the han and fu if they are written with it."""
    said: dict[str, str] = {}
    figures = []
    for match in _ANSWER.finditer(clean(text)):
        kind = match.lastgroup
        if kind in ("figure", "myriads", "thousands"):
            figures.append(_figure(kind, match[kind]))
        elif kind:
            key = "limit" if kind in _LIMITS else kind
            if kind == "stray" or key in said:
                raise invalid("bad_call")
            said[key] = kind if kind in _LIMITS else match[kind]
    if len(figures) == 2 and all(10 <= figure < 100 for figure in figures):  # 13/26
        figures = [figure * 100 for figure in figures]
    limit = Limit(said["limit"]) if "limit" in said else None
    stray_multiple = "multiple" in said and limit != Limit.YAKUMAN
    if not (figures or limit) or stray_multiple or len(figures) > 2 or min(figures, default=100) < 100:
        raise invalid("bad_call")
    call = Call(tuple(sorted(figures)), "all" in said, limit, _MULTIPLES.get(said.get("multiple", ""), 1))
    return Answer((int(said["han"]), 0) if "han" in said else None, int(said["fu"]) if "fu" in said else None, call)


def _figure(kind: str, text: str) -> int:
    if kind == "myriads":
        myriads, _, rest = text.partition("万")
        return int(myriads) * 10_000 + int(rest.ljust(4, "0"))  # 1万2 is 12,000
    return round(float(text) * 1000) if kind == "thousands" else int(re.sub("[,. ]", "", text))


class DrillForm(QueryForm):
    kind = QueryField[str](named(KINDS), Ask.POINTS)
    focus = QueryField(named(Focus), Focus.EVERYDAY)
    ask = QueryField[Ask | None](named(Ask), None)  # in a mixed drill, this question's kind
    again = QueryField[tuple[Ask, str] | None](
        one_of({f"{ask}.{topic}": (ask, topic) for ask in Ask for topic in TOPICS}), None
    )

    after = QueryField(whole(0, 2**32), 0)  # the last question's checksum, so that it is not dealt again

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

    answer, pick = (QueryField[Answer | None](read_answer, None) for _ in range(2))
    my_han = QueryField[tuple[int, int] | None](read_han, None)
    my_fu = QueryField[int | None](_read_any_fu, None)

    def given(self, win: Win) -> Answer | None:
        said = self.pick.data or self.answer.data
        if not said or not said.call:
            raise invalid("no_call", "answer")
        if win.tsumo and not win.dealer and len(said.call.figures) == 1 and not said.call.from_all:
            raise invalid("two_figures", "answer")
        return Answer(said.han or self.my_han.data, said.fu or self.my_fu.data, said.call)
