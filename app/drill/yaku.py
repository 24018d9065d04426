"""Marking "which yaku?": the groups that make each yaku of a hand, and those that rule out any other."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from app.scoring.families import HONOURS, ORPHANS, SUITS, WINDS
from app.scoring.fu import Wait
from app.scoring.hand.facts import Facts
from app.scoring.hand.model import CALLS, KANS, RUNS, TRIPLETS, Group, GroupKind
from app.scoring.hand.scorer import Reading
from app.scoring.hand.yaku import EVERY_YAKU, find_yaku
from app.scoring.tiles import CHUN, HAKU, HATSU, KIND, Tile, kinds_of

Places = tuple[int, ...]  # of a reading's groups

# Those that are offered when the hand lacks them
EVERYDAY = (
    "riichi", "menzen_tsumo", "pinfu", "tanyao", "iipeikou", "seat_wind", "round_wind", "haku", "hatsu", "chun",
    "chiitoitsu", "sanshoku", "ittsu", "chanta", "toitoi", "sanankou", "junchan", "honitsu", "chinitsu",
)  # fmt: skip
_OFFERED = 9
_LOOKED_FOR_ALWAYS = ("riichi", "menzen_tsumo", "pinfu", "tanyao")
_GIVES_WAY_TO = {"iipeikou": "ryanpeikou", "chanta": "junchan", "honitsu": "chinitsu", "riichi": "double_riichi"}
# The causes that mean that the hand came near
NEAR = frozenset(
    {"needs_closed", "other_reading", "gives_way", "only_a_pair", "other_wind", "one_short", "not_concealed"}
)


class Finding(NamedTuple):
    yaku: str
    han: int  # 0 where the hand lacks it
    cause: str  # "made", or why not
    places: Places  # the groups that make it, or that rule it out


class YakuMark(NamedTuple):
    findings: tuple[Finding, ...]  # of the hand's yaku and of those picked, the mistakes first
    picked: frozenset[str]

    def is_right_about(self, finding: Finding) -> bool:
        return bool(finding.han) == (finding.yaku in self.picked)

    @property
    def right(self) -> bool:
        return all(map(self.is_right_about, self.findings))


def yaku_of(reading: Reading) -> list[str]:
    return [name for name, _ in reading.yaku if name in EVERY_YAKU]


def yaku_choices(readings: tuple[Reading, ...], seed: int) -> list[str]:
    """The hand's yaku among those that it came nearest to, in the order of the table."""
    own = yaku_of(readings[0])
    others = Random(seed).sample(EVERYDAY, len(EVERYDAY))
    others.sort(key=lambda name: (name not in _LOOKED_FOR_ALWAYS, finding(name, readings).cause not in NEAR))
    offered = list(dict.fromkeys((*own, *others)))[: max(_OFFERED, len(own) + 2)]
    return [name for name in EVERY_YAKU if name in offered]


def mark_yaku(picked: frozenset[str], readings: tuple[Reading, ...]) -> YakuMark:
    concerned = picked.union(yaku_of(readings[0]))
    marked = YakuMark(
        findings=tuple(finding(name, readings) for name in EVERY_YAKU if name in concerned), picked=picked
    )
    return marked._replace(findings=tuple(sorted(marked.findings, key=marked.is_right_about)))


def finding(name: str, readings: tuple[Reading, ...]) -> Finding:
    """`readings` has the one that counts first."""
    facts, han = readings[0].facts, dict(readings[0].yaku)
    if name in han:
        return Finding(yaku=name, han=han[name], cause="made", places=_makers(name, facts))
    if _GIVES_WAY_TO.get(name) in han or _is_set_aside(name, facts):
        cause, places = "gives_way", _makers(name, facts)
    elif any(name in dict(other.yaku) for other in readings[1:]):
        cause, places = "other_reading", ()
    elif name in dict(find_yaku(facts._replace(closed=True))):
        cause, places = "needs_closed", _where(facts, lambda group: group.kind in CALLS)
    else:
        cause, places = _obstacle(name, facts)
    return Finding(yaku=name, han=0, cause=cause, places=places)


def _is_set_aside(name: str, facts: Facts) -> bool:
    """Whether an uncounted yaku is there all the same, under a yakuman or a local yaku that replaces it."""
    yaku = EVERY_YAKU[name]
    return name in EVERYDAY and yaku.test(facts) and yaku.han(facts.closed, facts.rules) > 0


def _where(facts: Facts, test: Callable[[Group], object]) -> Places:
    return tuple(place for place, group in enumerate(facts.groups) if test(group))


def _holding(facts: Facts, kinds: Iterable[Tile]) -> Places:
    wanted = frozenset(kinds)
    return _where(facts, lambda group: wanted.intersection(kinds_of(group.tiles)))


def _lacking(facts: Facts, kinds: frozenset[Tile]) -> Places:
    return _where(facts, lambda group: kinds.isdisjoint(kinds_of(group.tiles)))


def _value_tile(name: str, facts: Facts) -> Tile | None:
    won = facts.situation
    tiles = {"haku": HAKU, "hatsu": HATSU, "chun": CHUN, "seat_wind": won.seat_wind, "round_wind": won.round_wind}
    return tiles.get(name)


def _lined_up(name: str, facts: Facts) -> Places:
    """The most runs that the hand has towards the three of a sanshoku or an ittsu."""
    if name == "sanshoku":
        lines = [(low, low + 9, low + 18) for low in range(7)]
    else:
        lines = [(one, one + 3, one + 6) for one in map(min, SUITS)]
    place_of = {KIND[group.tiles[0]]: place for place, group in enumerate(facts.groups) if group.kind in RUNS}
    return max((tuple(place_of[low] for low in line if low in place_of) for line in lines), key=len)


def _makers(name: str, facts: Facts) -> Places:
    """Empty for a yaku that lies in how the hand was won."""
    if (tile := _value_tile(name, facts)) is not None:
        return _holding(facts, (tile,))
    if name in ("sanshoku", "ittsu"):
        return _lined_up(name, facts)
    if name in ("iipeikou", "ryanpeikou"):
        return _where(facts, lambda group: group.kind in RUNS and facts.groups.count(group) > 1)
    if name == "sanankou":
        return tuple(place for place in _where(facts, _is_triplet) if place not in _exposed(facts))
    if name == "sankantsu":
        return _where(facts, lambda group: group.kind in KANS)
    if name in ("riichi", "double_riichi", "menzen_tsumo", *facts.situation.events):
        return ()
    return tuple(range(len(facts.groups)))


def _is_triplet(group: Group) -> bool:
    return group.kind in TRIPLETS


def _exposed(facts: Facts) -> Places:
    """The triplets that do not count as concealed."""
    triplets = _where(facts, _is_triplet)
    return tuple(place for place in triplets if facts.groups[place].kind in CALLS or place == facts.ron_triplet)


def _obstacle(name: str, facts: Facts) -> tuple[str, Places]:
    """The first of a yaku's obstacles that the hand has."""
    if name in ("riichi", "menzen_tsumo"):
        return f"no_{name}", ()
    return next(((cause, places) for cause, places in _obstacles(name, facts).items() if places), ("absent", ()))


def _obstacles(name: str, facts: Facts) -> dict[str, Places]:
    if (tile := _value_tile(name, facts)) is not None:
        other_winds = _holding(facts, facts.triplets & WINDS) if tile in WINDS else ()
        return {"only_a_pair": _holding(facts, (tile,)), "other_wind": other_winds}
    if name in ("sanshoku", "ittsu"):
        places = _lined_up(name, facts)
        return {"one_short": places if len(places) == 2 else ()}
    if name in ("honitsu", "chinitsu"):
        suit = max(SUITS, key=lambda suit: len(_holding(facts, suit)))
        return {"other_suit": _lacking(facts, suit | HONOURS), "has_honours": _holding(facts, HONOURS)}
    if name in ("chanta", "junchan"):
        honours = _holding(facts, HONOURS) if name == "junchan" else ()
        return {"not_outside": _lacking(facts, ORPHANS), "has_honours": honours}
    if name == "pinfu":
        return _pinfu_obstacles(facts)
    if name == "sanankou":
        return {"not_concealed": _exposed(facts) if len(facts.triplets) >= 3 else ()}
    if name == "toitoi":
        return {"has_runs": _where(facts, lambda group: group.kind in RUNS)}
    return {"not_simple": _holding(facts, ORPHANS)} if name == "tanyao" else {}


def _pinfu_obstacles(facts: Facts) -> dict[str, Places]:
    if facts.pair is None:
        return {}
    pair = _where(facts, lambda group: group.kind is GroupKind.PAIR)
    return {
        "has_triplets": _where(facts, _is_triplet),
        "value_pair": pair if facts.situation.values_of(facts.pair) else (),
        "not_two_sided": () if facts.wait is Wait.RYANMEN else (facts.winning_group,),
    }
