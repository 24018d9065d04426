"""A learner who counts a hand from its tiles and makes one mistake. It shares no code with the drills' diagnosis."""

from collections import Counter
from math import ceil

from app.scoring.tiles import CODES

RED_AS_PLAIN = {"0m": "5m", "0p": "5p", "0s": "5s"}
OPEN_LESS = ("sanshoku", "ittsu", "chanta", "junchan", "honitsu", "chinitsu")
DORA = ("dora", "ura_dora", "aka_dora", "kita")

# Each mistake, and the causes that would name it
FU_MISTAKES = {
    "no ten for a closed ron": {"closed_ron"},
    "ten for any ron": {"open_ron"},
    "ten for a closed tsumo": {"ten_for_tsumo"},
    "no fu for tsumo": {"tsumo_fu"},
    "tsumo fu on pinfu": {"pinfu_tsumo"},
    "open hand left at 20": {"open_minimum"},
    "no fu for waits": {"wait_fu"},
    "fu for a shanpon wait": {"free_wait"},
    "no fu for the pair": {"pair_fu"},
    "fu for any honour pair": {"guest_wind"},
    "fu for a terminal pair": {"terminal_pair"},
    "terminals not doubled": {"terminal_fu"},
    "honours not doubled": {"terminal_fu"},
    "concealed not doubled": {"concealed_set"},
    "called sets doubled": {"called_set"},
    "kans as triplets": {"kan_fu"},
    "kans only doubled": {"kan_fu"},
    "ron triplet concealed": {"ron_triplet"},
    "one triplet skipped": {"missed_set"},
    "rounds to the nearest": {"rounded_down"},
    "seven pairs rounded": {"seven_pairs"},
    "seven pairs counted like any hand": {"seven_pairs", "seven_pairs_extras"},
}
HAN_MISTAKES = {
    "pinfu missed": {"missed_pinfu"},
    "pinfu on any wait": {"not_pinfu"},
    "pinfu with any pair": {"not_pinfu"},
    "pinfu when open": {"not_pinfu"},
    "tsumo when open": {"open_tsumo"},
    "iipeikou when open": {"needs_closed"},
    "full value when open": {"open_han"},
    "open value when closed": {"yaku_han"},
    "any wind is a yaku": {"guest_triplet"},
    "a value pair is a yaku": {"pair_yaku"},
    "a double wind counts once": {"double_triplet"},
    "a terminal in a run overlooked": {"not_tanyao"},
    "the indicator is the dora": {"indicator"},
    "one yaku missed": {"missed"},
    "one dora missed": {"missed"},
    "red fives forgotten": {"missed"},
    "ura dora forgotten": {"missed"},
}
MISTAKES = FU_MISTAKES | HAN_MISTAKES


def code(tile):
    return RED_AS_PLAIN.get(CODES[tile], CODES[tile])


def is_outside(tile):
    return tile[1] == "z" or tile[0] in "19"


class Learner:
    def __init__(self, dealt, rules, rng, mistake=""):
        reading, self.situation = dealt.result.readings[0], dealt.result.situation
        self.groups = [(str(kind), [code(tile) for tile in tiles]) for kind, tiles in reading.groups]
        self.wait, self.winning_group = str(reading.wait), reading.winning_group
        self.closed, self.tsumo = dealt.hand.closed, self.situation.tsumo
        self.rules, self.rng, self.mistake = rules, rng, mistake
        self.pair = self.groups[-1][1][0]
        self.runs = [tuple(tiles) for kind, tiles in self.groups if kind in ("run", "chi")]
        self.missed = ""  # the yaku or the kind of dora that was left out
        self.lines = self._lines(Counter(dict(dealt.result.score.yaku)))

    def makes(self, mistake):
        return self.mistake == mistake

    def worth(self, tile):
        winds = (f"{self.situation.seat + 1}z", f"{self.situation.round + 1}z")
        return winds.count(tile) + (tile in ("5z", "6z", "7z"))

    @property
    def han(self):
        return sum(self.lines.values())

    def _lines(self, lines):
        tiles = [tile for _, group in self.groups for tile in group]
        triplets = [group[0] for _, group in self.groups if len(group) > 2 and group[0] == group[1]]
        lines["pinfu"] = int(self._sees_pinfu())
        lines["extra"] = sum(
            (
                self.makes("tsumo when open") and self.tsumo and not self.closed,
                self.makes("iipeikou when open") and not self.closed and len(set(self.runs)) < len(self.runs),
                self.makes("any wind is a yaku") and any(tile[1] == "z" and not self.worth(tile) for tile in triplets),
                self.makes("a value pair is a yaku") and len(self.groups) == 5 and self.worth(self.pair) > 0,
                self.makes("a terminal in a run overlooked") and self._is_nearly_tanyao(tiles),
                -(self.makes("a double wind counts once") and any(self.worth(tile) == 2 for tile in triplets)),
            )
        )
        for name in OPEN_LESS:
            if lines[name]:
                lines[name] += self.makes("full value when open") and not self.closed
                lines[name] -= self.makes("open value when closed") and self.closed
        if self.makes("the indicator is the dora"):
            lines["ura_dora"] = 0
            lines["dora"] = sum(tiles.count(code(each)) for each in self.situation.dora + self.situation.ura)
        self._overlook(lines)
        return lines

    def _is_nearly_tanyao(self, tiles):
        outside = list(filter(is_outside, tiles))
        return len(outside) == 1

    def _overlook(self, lines):
        present = [name for name in lines if lines[name] > 0 and name not in ("pinfu", "chiitoitsu")]
        candidates = {
            "one yaku missed": [name for name in present if name not in DORA],
            "one dora missed": [name for name in present if name in DORA],
            "red fives forgotten": [name for name in present if name == "aka_dora"],
            "ura dora forgotten": [name for name in present if name == "ura_dora"],
        }.get(self.mistake)
        if candidates:
            self.missed = self.rng.choice(candidates)
            lines[self.missed] -= 1 if self.makes("one dora missed") else lines[self.missed]

    def _sees_pinfu(self):
        return (
            len(self.runs) == 4
            and (self.closed or self.makes("pinfu when open"))
            and (self.wait == "ryanmen" or self.makes("pinfu on any wait"))
            and (not self.worth(self.pair) or self.makes("pinfu with any pair"))
            and not self.makes("pinfu missed")
        )

    @property
    def fu(self):
        if len(self.groups) == 7 and not self.makes("seven pairs counted like any hand"):
            return 30 if self.makes("seven pairs rounded") else 25
        if self.lines["pinfu"]:
            return 20 if self.tsumo and not self.makes("tsumo fu on pinfu") else 30
        total = 20 + self._for_winning() + self._for_wait() + self._for_pair() + sum(self._for_sets())
        if total == 20 and not self.tsumo and not self.makes("open hand left at 20"):
            return 30
        return (total + 5) // 10 * 10 if self.makes("rounds to the nearest") else ceil(total / 10) * 10

    def _for_winning(self):
        if self.tsumo:
            return 2 * (not self.makes("no fu for tsumo")) + 10 * (self.closed and self.makes("ten for a closed tsumo"))
        return 10 * (not self.makes("no ten for a closed ron") if self.closed else self.makes("ten for any ron"))

    def _for_wait(self):
        if self.wait == "shanpon":
            return 2 * self.makes("fu for a shanpon wait")
        return 2 * (self.wait != "ryanmen" and not self.makes("no fu for waits"))

    def _for_pair(self):
        if self.worth(self.pair):
            return (not self.makes("no fu for the pair")) * (2, self.rules.double_wind)[self.worth(self.pair) - 1]
        mistake = "fu for any honour pair" if self.pair[1] == "z" else "fu for a terminal pair"
        return 2 * (is_outside(self.pair) and self.makes(mistake))

    def _for_sets(self):
        sets = [
            self._for_set(kind, tiles, by_ron=place == self.winning_group and not self.tsumo)
            for place, (kind, tiles) in enumerate(self.groups)
            if len(tiles) > 2 and tiles[0] == tiles[1]
        ]
        return sets[1:] if self.makes("one triplet skipped") else sets

    def _for_set(self, kind, tiles, by_ron):
        if by_ron:
            concealed = self.makes("ron triplet concealed")
        elif kind in ("triplet", "ankan"):
            concealed = not self.makes("concealed not doubled")
        else:
            concealed = self.makes("called sets doubled")
        undoubled = "honours not doubled" if tiles[0][1] == "z" else "terminals not doubled"
        outside = is_outside(tiles[0]) and not self.makes(undoubled)
        kan = 1 if len(tiles) == 3 or self.makes("kans as triplets") else 2 if self.makes("kans only doubled") else 4
        return 2 * (1 + concealed) * (1 + outside) * kan
