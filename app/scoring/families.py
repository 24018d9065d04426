"""The families of tiles that the rules speak of, as sets of kinds."""

from app.scoring.tiles import CHUN, EAST, HAKU, HATSU, KINDS, NORTH, SOUTH, TILES, WEST

CHARACTERS, CIRCLES, BAMBOO = SUITS = tuple(frozenset(range(one, one + 9)) for one in (0, 9, 18))
WINDS = frozenset({EAST, SOUTH, WEST, NORTH})
DRAGONS = frozenset({HAKU, HATSU, CHUN})
HONOURS = WINDS | DRAGONS
TERMINALS = frozenset(end(suit) for suit in SUITS for end in (min, max))
ORPHANS = TERMINALS | HONOURS
EVERY_KIND = frozenset(range(KINDS))
SIMPLES = EVERY_KIND - ORPHANS
GREENS = frozenset(TILES[code] for code in ("2s", "3s", "4s", "6s", "8s", "6z"))

IN_PLAY = {4: EVERY_KIND, 3: EVERY_KIND - (CHARACTERS & SIMPLES)}  # by the number of players
