"""A hand's record as the text of one `h` key, such as `ron.d1.w2-3h30f.r2`."""

import re

from app.game.record import Outcome, Record, Winner
from app.scoring.refusal import invalid
from app.scoring.value import FU_STEPS, MANGAN_HAN

_WINNER = re.compile(r"w([1-4])-(?:([1-9][0-9]?)h(?:([0-9]{1,3})f)?|([1-6])y)(?:-p([1-4])(?:x([1-6]))?)?")
_PLAYERS = re.compile(r"d[1-4]|[rtn][1-4]{1,4}")
# The words that each outcome must have, and those that it may
_WORDS = {"ron": ("dw", "r"), "tsumo": ("w", "r"), "draw": ("", "tnr"), "abort": ("", "r"), "chombo": ("d", "r")}


def parse_record(text: str) -> Record:
    outcome, *words = text.split(".")
    if outcome not in _WORDS:
        raise invalid("bad_outcome", text=outcome)
    needed, optional = _WORDS[outcome]
    winners = []
    players: dict[str, tuple[int, ...]] = {}
    for word in words:
        if not word or word[0] not in needed + optional or word[0] in players:
            raise invalid("bad_word", text=word)
        if match := _WINNER.fullmatch(word):
            winners.append(_winner(match))
        elif _PLAYERS.fullmatch(word) and len(set(word)) == len(word):
            players[word[0]] = tuple(sorted(int(digit) - 1 for digit in word[1:]))
        else:
            raise invalid("bad_word", text=word)
    if "w" in needed and not winners:
        raise invalid("no_winner_word")
    if "d" in needed and "d" not in players:
        raise invalid("no_loser_word")
    loser = players["d"][0] if "d" in players else None
    return Record(Outcome(outcome), tuple(winners), loser, *(players.get(letter, ()) for letter in "rtn"))


def format_record(record: Record) -> str:
    words = [str(record.outcome)]
    if record.loser is not None:
        words.append(f"d{record.loser + 1}")
    for player, han, fu, yakuman, liable, fed in record.winners:
        value = f"{yakuman}y" if yakuman else f"{han}h{fu}f" if fu else f"{han}h"
        liability = "" if liable is None else f"-p{liable + 1}" + (f"x{fed}" if fed > 1 else "")
        words.append(f"w{player + 1}-{value}{liability}")
    for letter, players in (("t", record.tenpai), ("n", record.nagashi), ("r", record.riichi)):
        if players:
            words.append(letter + "".join([str(player + 1) for player in players]))
    return ".".join(words)


def _winner(match: re.Match[str]) -> Winner:
    player, han, fu, yakuman, liable, fed = (int(group or 0) for group in match.groups())
    needs_fu = 0 < han < MANGAN_HAN
    if needs_fu and fu not in FU_STEPS:
        raise invalid("bad_winner_fu", text=match[0])
    return Winner(player - 1, han, fu if needs_fu else None, yakuman, liable - 1 if liable else None, fed or 1)
