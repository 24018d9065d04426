"""The presets rule by rule, with the values that no source confirms and where each body publishes its rules."""

from collections.abc import Callable
from typing import NamedTuple

from app.scoring.presets import PRESETS
from app.scoring.rules import Rules

_ONLINE = "tenhou majsoul tenhou3 majsoul3"
# The lines of each section, with the rule sets whose value there is a best guess
_SECTIONS = {
    "value": {
        "kiriage": "",
        "kazoe": "",
        "double_wind": "",
        "stack_yakuman": "saikouisen classic",
        "double_yakuman": "jpml-wrc",
    },
    "yaku": {
        "aka": "",
        "use_ippatsu": "",
        "use_ura": "",
        "kan_dora": "",
        "kuitan": "kyokai classic jpml-wrc",
        "renhou": "classic jpml jpml-wrc",
        "nagashi": "classic jpml-wrc",
    },
    "hand": {
        "pao": "classic jpml-wrc",
        "pao_whole_hand": "jpml-wrc",
        "pao_ron_honba": "jpml-wrc",
        "most_winners": "classic jpml-wrc",
        "noten": "jpml-wrc",
        "tenpai_keeps_deal": "mleague kyokai saikouisen jpml jpml-wrc wrc ema majsoul majsoul3",
        "chombo": f"wrc {_ONLINE}",
    },
    "game": {
        "points": "",
        "uma": "",
        "split_ties": "kyokai saikouisen classic jpml-wrc",
        "sticks_to_first": "kyokai classic jpml-wrc",
        "bust": " ".join(PRESETS),
    },
}

SOURCES = {
    "mleague": "https://m-league.jp/about/",
    "kyokai": "https://npm2001.com/about/regulations/",
    "saikouisen": "https://saikouisen.com/about/rules/",
    "classic": "https://saikouisen.com/about/rules/",
    "jpml": "https://www.ma-jan.or.jp/activity/game_rule.html",
    "jpml-wrc": "https://www.ma-jan.or.jp/activity/game_rule.html",
    "wrc": "https://www.worldriichi.org/wrc-rules",
    "ema": "https://mahjong-europe.org/portal/images/docs/Riichi-rules-2025-EN.pdf",
    "tenhou": "https://tenhou.net/man/",
    "majsoul": "https://mahjongsoul.com/news/46",
}


class Line(NamedTuple):
    key: str
    values: dict[str, list[str]]  # each value in words, and the rule sets that have it
    unconfirmed: list[str]


def _applies(key: str, rules: Rules) -> bool:
    if key == "pao_whole_hand" and not rules.stack_yakuman:
        return False
    return bool(rules.pao) or not key.startswith("pao_")


def comparison(words: Callable[[str, Rules], str]) -> dict[str, list[Line]]:
    def line(key: str, unconfirmed: str) -> Line:
        values: dict[str, list[str]] = {}
        for rules in PRESETS.values():
            if _applies(key, rules):
                values.setdefault(words(key, rules), []).append(rules.id)
        return Line(key, values, unconfirmed.split())

    return {section: [line(*each) for each in lines.items()] for section, lines in _SECTIONS.items()}
