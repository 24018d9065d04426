"""The URLs that the benchmark and the load test ask for: real hands, and the rest made up from a seed."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from random import Random
from urllib.parse import quote, urlsplit

from app.forms.site import LANGUAGES
from app.notation.hand import format_tiles
from app.pages.guide import COURSE
from app.scoring.families import EVERY_KIND, SUITS
from app.scoring.presets import PRESETS
from app.scoring.tiles import CODES, COPIES, EAST, Tile
from tests.case_files import Case

MANY, SOME, FEW = 1200, 300, 90  # requests in a row, by how long each takes
_LAST_HAND = "&table=south.p2.t7.h1.s1.r3.b.33000_27500_18000_20500&seated=A&seated=B&seated=C&seated=D"
_WEIGHED = 500  # hands whose live updates are weighed
LIVE = "&part=result"

Rows = dict[str, Sequence[str]]


def urls_by_row(rng: Random, wins: list[Case]) -> Rows:
    """No real hand is asked for twice."""
    wins = [case for case in wins if "kokushi" not in str(case["expect"])]  # the baseline fails on these
    fresh = iter(rng.sample(wins, len(wins)))
    scoring = _hands(fresh) | _unfinished(rng) | _calculator(rng, wins)
    return scoring | _reading(rng) | _drills(rng, fresh) | _evening(rng) | _club(rng)


def unfinished_hand(rng: Random, size: int, kinds: frozenset[Tile] = EVERY_KIND) -> list[Tile]:
    """Like a hand in the middle of play: sets and a pair, with up to four tiles exchanged at random."""
    pool = sorted(kinds)
    while True:
        tiles = [rng.choice(pool)] * 2
        for kind in rng.choices(pool, k=4):
            is_run = kind < EAST and rng.random() < 0.8
            low = min(kind, kind - kind % 9 + 6)
            tiles += [low, low + 1, low + 2] if is_run else [kind] * 3
        rng.shuffle(tiles)
        exchanged = rng.randint(1, 4)
        tiles = (tiles[exchanged:] + rng.choices(pool, k=exchanged))[-size:]
        if max(map(tiles.count, tiles)) <= COPIES:
            return tiles


def game_in_last_hand(rng: Random, hands: int) -> str:
    """Seven wins by the next dealer reach South 4; draws with the dealer tenpai make up the length."""
    log = []
    for dealer in range(7):
        winner = (dealer + 1) % 4 + 1
        log += [f"draw.t{dealer % 4 + 1}"] * ((hands - 7 + dealer) // 7)
        log.append(f"ron.d{winner % 4 + 1}.w{winner}-{rng.randint(1, 4)}h{rng.choice((30, 40, 50))}f.r{winner}")
    return "/mahjong/game?rule=tenhou&length=south&h=" + "&h=".join(log)


def sheet_query(rng: Random, players: int, games: int) -> str:
    names = [f"p={quote('山田' + chr(0x4E00 + number))}" for number in rng.sample(range(16_000), players)]
    rows = []
    for _ in range(games):
        scores = [rng.randint(-20, 420) * 100 for _ in range(3)]
        seats = zip(rng.sample(range(1, players + 1), 4), (*scores, 100_000 - sum(scores)), strict=True)
        rows.append("g=" + ".".join(f"{player}_{score}" for player, score in seats))
    return "&".join(("rule=mleague", *names, *rows))


def _on_real_hands(pattern: str, fresh: Iterator[Case], count: int = MANY) -> list[str]:
    return [pattern.format(urlsplit(next(fresh)["url"]).query) for _ in range(count)]


def _under_any_rules(rng: Random, *paths: str, count: int = SOME) -> list[str]:
    every = [f"{path}rule={rule}&lang={lang}" for path, rule, lang in product(paths, PRESETS, LANGUAGES)]
    return rng.choices(every, k=count)


def _hands(fresh: Iterator[Case]) -> Rows:
    return {
        "Baseline": _on_real_hands("/?{}", fresh),
        "Hand page": _on_real_hands("/mahjong/hand?{}", fresh),
        "Hand page, compressed": _on_real_hands("/mahjong/hand?{}", fresh),
        "Hand page, live update": _on_real_hands("/mahjong/hand?{}" + LIVE, fresh),
        "Hand JSON": _on_real_hands("/mahjong/api/hand?{}", fresh),
        "Hand page, local yaku": _on_real_hands("/mahjong/hand?{}&local=majsoul", fresh, SOME),
        "Hand picture": _on_real_hands("/mahjong/hand.svg?{}", fresh, SOME),
        "Hand card": _on_real_hands("/mahjong/hand.png?{}", fresh, FEW),
    }


def _unfinished(rng: Random) -> Rows:
    def pages(path: str, size: int, count: int, kinds: frozenset[Tile] = EVERY_KIND) -> list[str]:
        return [f"{path}?rule=wrc&hand={format_tiles(unfinished_hand(rng, size, kinds))}" for _ in range(count)]

    gates = [
        f"/mahjong/hand?hand=1112345678999{suit}&seat={seat}&round={wind}&honba={honba}"
        for suit, (seat, wind), honba in product("mps", permutations("ESWN", 2), range(3))
    ]
    return {
        "13 tiles": pages("/mahjong/hand", 13, MANY),
        "13 tiles, upgrades open": [f"{url}&upgrades=1" for url in pages("/mahjong/hand", 13, SOME)],
        "13 tiles in the last hand": [url + _LAST_HAND for url in pages("/mahjong/hand", 13, SOME)],
        "14 tiles": pages("/mahjong/hand", 14, MANY),
        "14 tiles, live update": [url + LIVE for url in pages("/mahjong/hand", 14, SOME)],
        "14 tiles of one suit": pages("/mahjong/hand", 14, SOME, SUITS[2]),
        "14 tiles, JSON": pages("/mahjong/api/shanten", 14, MANY),
        "Nine-gates waits": gates,
    }


def _calculator(rng: Random, wins: list[Case]) -> Rows:
    def pages(pattern: str, count: int = MANY) -> list[str]:
        return [pattern.format(_calculator_query(rng, case["expect"])) for case in rng.sample(wins, count)]

    sets = ("run", "run", "chi", "pon", "anko", "pon19", "anko19", "ankan")
    counted = [
        "/mahjong/?fu=auto&wait=tanki&" + "&".join(f"set{place}={rng.choice(sets)}" for place in (1, 2, 3, 4))
        for _ in range(SOME)
    ]
    return {
        "Calculator": pages("/mahjong/?{}"),
        "Calculator, live update": pages("/mahjong/?{}" + LIVE),
        "Calculator JSON": pages("/mahjong/api/score?{}"),
        "Calculator card": pages("/mahjong/score.png?{}", FEW),
        "Fu counter": counted,
    }


def _calculator_query(rng: Random, expect: Case) -> str:
    return (
        f"rule={rng.choice(list(PRESETS))}&fu={expect['fu'] or 30}&han={expect['han'] or 'y1'}&oya={rng.randrange(2)}"
        f"&agari={rng.choice(('ron', 'tsumo'))}&honba={rng.randrange(4)}&sticks={rng.randrange(3)}"
    )


def _reading(rng: Random) -> Rows:
    guides = [f"/mahjong/guide/{name}?" for name in ("scoring", "fu", "yaku", "rules", "faq")]
    lessons = [f"{page.path}?" for page in COURSE.values()]
    return {
        "Tables": _under_any_rules(rng, "/mahjong/table?", "/mahjong/table?all=1&"),
        "Guides": _under_any_rules(rng, *guides, count=MANY),
        # Nothing is remembered by what a user typed, so a house rule has them rendered afresh.
        "Guides, with a house rule": [f"{guides[n % 5]}honba_each=500&chip={n}" for n in range(FEW)],
        "Lessons": _under_any_rules(rng, *lessons, count=MANY),
        "Two rule sets compared": [f"/mahjong/guide/rules?a={a}&b={b}" for a, b in permutations(PRESETS, 2)],
        "House rules": _under_any_rules(rng, "/mahjong/rules?", "/mahjong/rules?for=hand&kuitan=0&"),
        "Device page": _under_any_rules(rng, "/mahjong/device?"),
    }


def _drills(rng: Random, fresh: Iterator[Case]) -> Rows:
    rows: Rows = {
        "Drill question": _on_real_hands("/mahjong/practice?kind=hand&{}", fresh, SOME),
        "Drill answer": _on_real_hands("/mahjong/practice?kind=hand&{}&answer=1000/2000", fresh, SOME),
    }
    for kind in ("points", "hand", "waits", "cut", "yaku", "win"):
        rows[f"Next drill question: {kind}"] = _under_any_rules(rng, f"/mahjong/practice?kind={kind}{LIVE}&")
    return rows


def _evening(rng: Random) -> Rows:
    def games(hands: int, count: int, path: str = "/game", more: str = "") -> list[str]:
        return [game_in_last_hand(rng, hands).replace("/game", path) + more for _ in range(count)]

    def sheets(pattern: str, players: int, length: int, count: int) -> list[str]:
        return [pattern.format(sheet_query(rng, players, length)) for _ in range(count)]

    return {
        "20-hand game, last hand": games(20, SOME),
        "200-hand game, last hand": games(200, FEW),
        "20-hand game, live update": games(20, SOME, more=f"&riichi=1{LIVE}"),
        "20-hand game, QR code": games(20, FEW, "/game.svg"),
        "20-hand game, JSON": games(20, SOME, "/api/game"),
        "10-game sheet": sheets("/mahjong/sheet?{}", 5, 10, SOME),
        "10-game sheet, live update": sheets("/mahjong/sheet?{}" + LIVE, 5, 10, SOME),
        "10-game sheet, JSON": sheets("/mahjong/api/sheet?{}", 5, 10, SOME),
        "10-game sheet, CSV": sheets("/mahjong/sheet.csv?{}", 5, 10, SOME),
        "30-game league": sheets("/mahjong/sheet?{}", 64, 30, FEW),
        "300-game league": sheets("/mahjong/sheet?{}", 64, 300, FEW),
    }


def _club(rng: Random) -> Rows:
    def days(players: int, games: int, more: str = "") -> list[str]:
        """A season, with a round seated."""
        order = [str(player) for player in rng.sample(range(1, players + 1), players)]
        seats = "_".join(".".join(order[first : first + 4]) for first in range(0, players, 4))
        day = f"day=20270110&here={'.'.join(sorted(order, key=int))}&seats={seats}"
        return [f"/mahjong/sheet?{sheet_query(rng, players, games)}&{day}{more}" for _ in range(FEW)]

    return {
        "Seated day of 16": days(16, 16),
        "Seated day of 64, 280 games": days(64, 280),
        "A player's page, 280 games": days(64, 280, "&show=player"),
    }


def pages_by_name(rng: Random, wins: list[str]) -> dict[str, list[str]]:
    """Addresses of each page. The first of each is the one that is loaded."""
    unfinished = ["".join(CODES[tile] for tile in unfinished_hand(rng, 14)) for _ in range(_WEIGHED // 5)]
    return {
        "calculator": ["/mahjong/?fu=30&han=4", "/mahjong/?fu=auto&set1=anko19&han=3&agari=tsumo&honba=1"],
        "hand, empty": ["/mahjong/hand?rule=tenhou"],
        "hand, won": [f"/mahjong/hand?{query}" for query in rng.sample(wins, _WEIGHED)],
        "hand, discards": [f"/mahjong/hand?rule=wrc&hand={tiles}" for tiles in unfinished],
        "tables": ["/mahjong/table?rule=majsoul"],
        "new game": ["/mahjong/game?rule=tenhou"],
        "game of 20 hands": [game_in_last_hand(rng, 20)],
        "sheet of 10 games": [f"/mahjong/sheet?{sheet_query(rng, players=5, games=10)}"],
        "drill": [f"/mahjong/practice?kind=hand&{query}" for query in rng.sample(wins, _WEIGHED // 5)],
        "house rules": ["/mahjong/rules?rule=casual"],
        "lesson": [f"{next(iter(COURSE.values())).path}?rule=mleague"],
        "guide to fu": ["/mahjong/guide/fu?rule=mleague"],
    }
