"""Every yaku under the reader's rules, in sections by its worth."""

from typing import NamedTuple

from app.pages.guide.examples import Examples, HandExample
from app.pages.guide.hands import PATTERN_HANDS, YAKU_HANDS
from app.present.wording import Wording
from app.scoring.hand.yaku import YAKU
from app.scoring.rules import Rules
from app.scoring.value import YAKUMAN_HAN

_LEAST_HAN = {"yakuman": YAKUMAN_HAN, "han3": 3, "han2": 2, "han1": 1}


class Entry(NamedTuple):
    id: str
    name: str
    everyday: str
    other_names: list[str]
    worth: str
    is_played: bool  # under the reader's rules
    is_pattern: bool  # it is in the tiles, so they are drawn
    example: HandExample


def yaku_sections(examples: Examples, say: Wording) -> dict[str, list[Entry]]:
    sections: dict[str, list[Entry]] = {section: [] for section in (*reversed(_LEAST_HAN), "bonus")}
    for name in dict.fromkeys((*YAKU, *YAKU_HANDS)):
        sections[_section(name)].append(_entry(name, examples, say))
    return sections


def _section(name: str) -> str:
    if name not in YAKU:
        return "bonus"
    return next(section for section, least in _LEAST_HAN.items() if YAKU[name].closed >= least)


def _entry(name: str, examples: Examples, say: Wording) -> Entry:
    t, example = say.t, examples.yaku(name)
    is_played = example.rules == examples.rules
    title, everyday = t.yaku[name], t.yaku_everyday[name]
    names = dict.fromkeys((everyday, t.yaku_reading.get(name)))
    return Entry(
        id=name,
        name=title,
        everyday=everyday,
        other_names=[other for other in names if other and other.lower() not in title.lower()],
        worth=_worth(name, examples.rules, say) if is_played else t.yaku_guide.not_here,
        is_played=is_played,
        is_pattern=name in PATTERN_HANDS,
        example=example,
    )


def _worth(name: str, rules: Rules, say: Wording) -> str:
    words = say.t.yaku_guide
    if name not in YAKU:
        return str(words.each_one)
    closed, called = (YAKU[name].han(closed=is_closed, rules=rules) for is_closed in (True, False))
    if called == closed:
        return say.han(closed)
    if not called:
        return str(words.closed_only.format(say.han(closed)))
    return str(words.less_open.format(say.han(closed), say.han(called)))
