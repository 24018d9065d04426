"""Every yaku under the reader's rules, in sections by its worth."""

from typing import Any, NamedTuple

from app.forms.rules import spell
from app.pages.guide.examples import Examples, HandExample
from app.pages.guide.hands import LOCAL_HANDS, LOCAL_PATTERN_HANDS, PATTERN_HANDS, YAKU_HANDS
from app.present.wording import Wording
from app.scoring.hand.local_yaku import LOCAL, OWN
from app.scoring.hand.yaku import EVERY_YAKU, YAKU
from app.scoring.presets import PRESETS
from app.scoring.rulebook import with_house_rules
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
    """The local yaku come last, those of the reader's table first among them."""
    sections: dict[str, list[Entry]] = {section: [] for section in (*reversed(_LEAST_HAN), "bonus", "local")}
    rules = examples.rules
    plain = _with(examples, min_han=1, local=frozenset())  # so that each example scores, and as itself
    for name in dict.fromkeys((*EVERY_YAKU, *YAKU_HANDS)):
        if name in LOCAL_HANDS:
            example, is_played = _local_example(name, plain), _is_local_played(name, rules)
        else:
            example = plain.yaku(name)
            is_played = example.rules == plain.rules
        sections[_section(name)].append(_entry(name, example, is_played, say))
    sections["local"].sort(key=lambda entry: not entry.is_played)
    return sections


def _with(examples: Examples, **chosen: Any) -> Examples:
    rules, links = examples
    for key, value in chosen.items():
        if getattr(rules, key) != value:
            rules, links = with_house_rules(rules, {key: value}), links.changing(key, spell(value))
    return Examples(rules, links)


def _switch_of(name: str) -> str:
    """For what a table has of its own."""
    return "own_yaku" if name in OWN else "own_dora"


def _is_local_played(name: str, rules: Rules) -> bool:
    if name in LOCAL:
        return name in rules.local and LOCAL[name].players in (0, rules.players)
    return bool(getattr(rules, _switch_of(name)))


def _local_example(name: str, plain: Examples) -> HandExample:
    if name not in LOCAL:
        return _with(plain, **{_switch_of(name): True}).yaku(name)
    local = frozenset({name})
    if example := _with(plain, local=local).showing(name):
        return example
    other_game = next(rules.id for rules in PRESETS.values() if rules.players != plain.rules.players)
    return _with(plain.under(other_game), local=local).yaku(name)


def _section(name: str) -> str:
    if name not in YAKU:
        return "local" if name in LOCAL_HANDS else "bonus"
    return next(section for section, least in _LEAST_HAN.items() if YAKU[name].closed >= least)


def _entry(name: str, example: HandExample, is_played: bool, say: Wording) -> Entry:
    t = say.t
    title, everyday = t.yaku[name], t.yaku_everyday.get(name, t.yaku[name])
    names = dict.fromkeys((everyday, t.yaku_reading.get(name)))
    # A local yaku's worth is what a table that is choosing them wants to know.
    has_worth = is_played or name in LOCAL_HANDS
    return Entry(
        id=name,
        name=title,
        everyday=everyday,
        other_names=[other for other in names if other and other.lower() not in title.lower()],
        worth=_worth(name, example.rules, say) if has_worth else t.yaku_guide.not_here,
        is_played=is_played,
        is_pattern=name in PATTERN_HANDS or name in LOCAL_PATTERN_HANDS,
        example=example,
    )


def _worth(name: str, rules: Rules, say: Wording) -> str:
    words = say.t.yaku_guide
    if name not in EVERY_YAKU:
        return str(words.each_one)
    if name in OWN:
        return str(words.as_agreed)
    closed, called = (EVERY_YAKU[name].han(closed=is_closed, rules=rules) for is_closed in (True, False))
    if called == closed or not closed:
        return say.han(called)
    if not called:
        return str(words.closed_only.format(say.han(closed)))
    return str(words.less_open.format(say.han(closed), say.han(called)))
