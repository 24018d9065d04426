"""A record as the text of one `h` key, such as `ron.d1.w2-3900.r2`."""

import re
from functools import cache
from typing import Any

from app.game.board import Removal
from app.game.calls import Call, HanFu, Points, Yakuman
from app.game.record import Outcome, Record, Round, Winner
from app.scoring.hand.model import Wind
from app.scoring.refusal import invalid
from app.scoring.value import FU_STEPS, MANGAN_HAN, Limit

MAX_CHIPS = 999

_WINDS = "ESWN"
_NAMED_LIMITS = (Limit.MANGAN, Limit.HANEMAN, Limit.BAIMAN, Limit.SANBAIMAN)
_HAN_FU = re.compile(r"([1-9][0-9]?)h(?:([0-9]{1,3})f)?")
_YAKUMAN = re.compile(r"([1-6])y")
_POINTS = re.compile(r"[1-9][0-9]{0,3}00(?:all|_[1-9][0-9]{0,3}00)?")
_REMOVAL = re.compile(r"(e?)([1-9][0-9]{0,2})-([1-4]{0,4})-(.+)")

# Each kind of word, by the field of Record that it fills
_WORDS = {
    "winners": re.compile(r"w([1-4])-([0-9a-z_]+)(?:-p([1-4])(?:x([1-6]))?)?(?:-c([0-9]{1,3}))?"),
    "loser": re.compile(r"d([1-4])"),
    "tenpai": re.compile(r"t([1-4]{1,4})"),
    "nagashi": re.compile(r"n([1-4]{1,4})"),
    "riichi": re.compile(r"r([1-4]{1,4})"),
    "wareme": re.compile(r"b([1-4])"),
    "buster": re.compile(r"tobi_([0-4])"),
    "points": re.compile(r"p([1-4])_(-?[1-9][0-9]{0,4}00)"),
    "sticks": re.compile(r"sticks_(-?[1-9][0-9]{0,2})"),
    "honba": re.compile(r"honba_([0-9]{1,2})"),
    "round": re.compile(r"round_([eswn][1-4])"),
}
_ALLOWED = {
    Outcome.RON: ("winners", "loser", "riichi", "wareme"),
    Outcome.TSUMO: ("winners", "riichi", "wareme"),
    Outcome.DRAW: ("tenpai", "nagashi", "riichi", "wareme"),
    Outcome.ABORT: ("riichi", "wareme"),
    Outcome.CHOMBO: ("loser", "riichi", "wareme"),
    Outcome.FIX: ("points", "sticks", "honba", "round", "buster"),
    Outcome.PENALTY: ("points",),
}


def parse_record(text: str) -> Record:
    first, *words = text.split(".")
    if first not in _ALLOWED:
        raise invalid("bad_outcome", text=first)
    outcome = Outcome(first)
    fields: dict[str, Any] = {}
    for word in words:
        field, match = _recognise(word, outcome)
        if field == "winners":
            fields[field] = (*fields.get(field, ()), _winner(match))
        elif field == "points" and int(match[1]) - 1 not in dict(fields.get(field, ())):
            fields[field] = (*fields.get(field, ()), (int(match[1]) - 1, int(match[2])))
        elif field not in fields:
            fields[field] = _single_word(field, match)
        else:
            raise invalid("bad_word", text=word)
    if "winners" in _ALLOWED[outcome] and "winners" not in fields:
        raise invalid("no_winner_word")
    if "loser" in _ALLOWED[outcome] and "loser" not in fields:
        raise invalid("no_loser_word")
    if not (outcome.is_hand or fields.keys() - {"buster"}):
        raise invalid("no_change_word")
    if outcome is Outcome.PENALTY and (len(words) > 1 or fields["points"][0][1] > 0):
        raise invalid("bad_word", text=words[-1])  # it is one player's, and takes points away
    return Record(outcome, **fields)


def format_record(record: Record) -> str:
    words = [str(record.outcome)]
    if record.loser is not None:
        words.append(f"d{record.loser + 1}")
    for winner in record.winners:
        liable = "" if winner.liable is None else f"-p{winner.liable + 1}"
        fed = f"x{winner.fed}" if liable and winner.fed > 1 else ""
        chips = f"-c{winner.chips}" if winner.chips else ""
        words.append(f"w{winner.player + 1}-{format_call(winner.call)}{liable}{fed}{chips}")
    for letter, players in (("t", record.tenpai), ("n", record.nagashi), ("r", record.riichi)):
        if players:
            words.append(letter + _digits(players))
    if record.wareme is not None:
        words.append(f"b{record.wareme + 1}")
    words += [f"p{player + 1}_{points}" for player, points in record.points]
    if record.sticks:
        words.append(f"sticks_{record.sticks}")
    if record.honba is not None:
        words.append(f"honba_{record.honba}")
    if record.round:
        words.append(f"round_{format_round(record.round).lower()}")
    if record.buster is not None:
        words.append(f"tobi_{record.buster + 1}")
    return ".".join(words)


def parse_call(text: str) -> Call:
    if _POINTS.fullmatch(text):
        return Points(tuple(map(int, text.removesuffix("all").split("_"))), from_each=text.endswith("all"))
    if text in _NAMED_LIMITS:
        return Limit(text)
    if match := _YAKUMAN.fullmatch(text):
        return Yakuman(int(match[1]))
    if not (match := _HAN_FU.fullmatch(text)):
        raise invalid("bad_value_word", text=text)
    han, fu = int(match[1]), int(match[2] or 0)
    if han >= MANGAN_HAN:
        return HanFu(han)
    if fu not in FU_STEPS:
        raise invalid("bad_winner_fu", text=text)
    return HanFu(han, fu)


def format_call(call: Call) -> str:
    match call:
        case Points(figures, from_each):
            return "_".join(map(str, figures)) + ("all" if from_each else "")
        case HanFu(han, fu):
            return f"{han}h{fu}f" if fu else f"{han}h"
        case Yakuman(multiple):
            return f"{multiple}y"
        case Limit():
            return str(call)


def format_round(round_: Round) -> str:
    return f"{_WINDS[round_.wind]}{round_.number}"


def parse_removal(text: str) -> Removal:
    if not (match := _REMOVAL.fullmatch(text)):
        raise invalid("bad_word", text=text)
    edited, number, riichi, record = match.groups()
    return Removal(number=int(number), record=parse_record(record), riichi=_players(riichi), was_edited=bool(edited))


def format_removal(removal: Removal) -> str:
    edited = "e" if removal.was_edited else ""
    return f"{edited}{removal.number}-{_digits(removal.riichi)}-{format_record(removal.record)}"


@cache  # at most four digits, of four
def _players(digits: str) -> tuple[int, ...]:
    return tuple(sorted({int(digit) - 1 for digit in digits}))


@cache
def _digits(players: tuple[int, ...]) -> str:
    return "".join(str(player + 1) for player in players)


def _recognise(word: str, outcome: Outcome) -> tuple[str, re.Match[str]]:
    for field in _ALLOWED[outcome]:
        if match := _WORDS[field].fullmatch(word):
            return field, match
    raise invalid("bad_word", text=word)


def _winner(match: re.Match[str]) -> Winner:
    player, call, liable, fed, chips = match.groups()
    return Winner(
        player=int(player) - 1,
        call=parse_call(call),
        liable=int(liable) - 1 if liable else None,
        fed=int(fed or 1),
        chips=int(chips or 0),
    )


def _single_word(field: str, match: re.Match[str]) -> int | Round | tuple[int, ...]:
    text = match[1]
    if field == "round":
        return Round(Wind(_WINDS.index(text[0].upper())), int(text[1]))
    if field in ("sticks", "honba"):
        return int(text)
    if field in ("loser", "wareme", "buster"):
        return int(text) - 1
    if len(set(text)) < len(text):
        raise invalid("bad_word", text=match[0])
    return _players(text)
