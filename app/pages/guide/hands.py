"""Example hands, the winning tile last. Unless it says otherwise, South wins by ron in the East round."""

from app.notation.hand import parse_tiles
from app.scoring.hand.model import Event, Situation, Wind

TILE_FAMILIES = {
    "characters": parse_tiles("123456789m"),
    "circles": parse_tiles("123456789p"),
    "bamboo": parse_tiles("123456789s"),
    "winds": parse_tiles("1234z"),
    "dragons": parse_tiles("567z"),
}

RON = Situation()
TSUMO = Situation(tsumo=True)
RIICHI = Situation(riichi=1)


def _by(event: Event, situation: Situation = RON) -> Situation:
    return situation._replace(events=frozenset({event}))


LESSON_HANDS = {
    "first": ("345m 678p 234s 88p 56s 7s", RIICHI),
    "with_dora": ("345m 111p 789s 44s 67p 8p", Situation(tsumo=True, riichi=1, dora=parse_tiles("2m"))),
    "closed_straight": ("123456789p 234s 9m 9m", RON),
    "open_straight": ("123789p 234s 9m chi456p 9m", RON),
    "quiz_ron": ("678m 444s 23466p 35m 4m", Situation(seat=Wind.W, dora=parse_tiles("7m"))),
    "quiz_tsumo": ("567m 567p 11z 57s pon777z 6s", Situation(tsumo=True, seat=Wind.E, dora=parse_tiles("4p"))),
    "fu20": ("456m 123p 789s 33m 67p 8p", TSUMO),
    "fu25": ("2299m 5588p 44s 33z 7z 7z", RON),
    "fu30": ("789m 345s 66p 23p pon555z 4p", RON),
    "fu40": ("456m 789p 123s 77s 24p 3p", RIICHI),
    "fu70": ("345m 678s 22p 56p ankan1111s 7p", RIICHI),
    "open_minimum": ("123789s 44p 67m chi456s 8m", RON),
    "ron_triplet": ("234m 678p 345s 99p 88s 9p", RIICHI),
    "tsumo_triplet": ("234m 678p 345s 99p 88s 9p", Situation(tsumo=True, riichi=1)),
    "three_concealed": ("222m 666p 888s 33s 44z 3s", RON),
    "four_concealed": ("222m 666p 888s 33s 44z 3s", TSUMO),
    "dragon_pair": ("345m 789m 456p 123s 7z 7z", RIICHI),
    "rinshan": ("456m 789p 33s 78s minkan9999m 6s", _by(Event.RINSHAN, TSUMO)),
    "reading_fu": ("12334p 567s 999m 66s 2p", TSUMO),
    "reading_same": ("12334p 567s 444m 66s 2p", TSUMO),
    "reading_pinfu": ("12334p 567s 789m 66s 2p", TSUMO),
}

UNFINISHED = "234m 34567p 22678s 7z"

# The yaku's hands have no 2-8 of characters and no chi wherever possible, so that they hold for three players too.
_PLAIN = "123p 678p 345s 99m 68s 7s"
# Any tiles will do for these, so the page draws none.
SITUATION_HANDS = {
    "riichi": (_PLAIN, RIICHI),
    "double_riichi": (_PLAIN, Situation(riichi=2)),
    "ippatsu": (_PLAIN, _by(Event.IPPATSU, RIICHI)),
    "menzen_tsumo": (_PLAIN, TSUMO),
    "haitei": ("678p 345s 99m 68s pon222p 7s", _by(Event.HAITEI, TSUMO)),
    "houtei": (_PLAIN, _by(Event.HOUTEI)),
    "rinshan": ("678p 345s 99m 68s minkan2222p 7s", _by(Event.RINSHAN, TSUMO)),
    "chankan": (_PLAIN, _by(Event.CHANKAN)),
    "renhou": (_PLAIN, _by(Event.RENHOU)),
    "tenhou": (_PLAIN, _by(Event.TENHOU, Situation(tsumo=True, seat=Wind.E))),
    "chiihou": (_PLAIN, _by(Event.CHIIHOU, TSUMO)),
    "dora": (_PLAIN, Situation(riichi=1, dora=parse_tiles("9p"))),
    "ura_dora": (_PLAIN, Situation(riichi=1, ura=parse_tiles("2s"))),
    "aka_dora": ("123p 678p 340s 99m 68s 7s", RIICHI),
    "kita": (_PLAIN, Situation(riichi=1, kita=2)),
}
PATTERN_HANDS = {
    "pinfu": ("123p 678p 345s 99m 78s 9s", RON),
    "tanyao": ("234p 666p 345s 88p 68s 7s", RON),
    "iipeikou": ("223344p 345s 99m 68s 7s", RON),
    "seat_wind": ("123p 345s 99m 78s pon222z 9s", RON),
    "round_wind": ("123p 345s 99m 78s pon111z 9s", RON),
    "haku": ("123p 345s 99m 78s pon555z 9s", RON),
    "hatsu": ("123p 345s 99m 78s pon666z 9s", RON),
    "chun": ("123p 345s 99m 78s pon777z 9s", RON),
    "chiitoitsu": ("11m 3377p 2266s 44z 7z 7z", RON),
    "sanshoku": ("345m 345p 789p 11s 35s 4s", RON),
    "ittsu": ("123456p 79p 345s 99m 8p", RON),
    "chanta": ("123p 789p 999m 33z 12s 3s", RON),
    "toitoi": ("333p 99m 44s pon888s pon777p 4s", RON),
    "sanankou": ("333p 777p 111s 99m 67s 8s", RON),
    "sanshoku_doukou": ("999m 234s 5p pon999p pon999s 5p", RON),
    "sankantsu": ("99m 67s minkan3333p kakan8888p ankan2222s 8s", RON),
    "shousangen": ("345p 67s 77z pon555z pon666z 8s", RON),
    "honroutou": ("111p 99m 33z pon999s pon444z 3z", RON),
    "ryanpeikou": ("223344p 667788s 9m 9m", RON),
    "junchan": ("123p 789p 999m 99s 12s 3s", RON),
    "honitsu": ("123s 345s 78s 333z 44z 9s", RON),
    "chinitsu": ("123p 345p 666p 79p 99p 8p", RON),
    "kokushi": ("119m 19p 19s 123456z 7z", RON),
    "kokushi_13": ("19m 19p 19s 1234567z 1p", RON),
    "suuankou": ("333p 777p 111s 99m 66s 6s", TSUMO),
    "suuankou_tanki": ("333p 777p 111s 666s 9m 9m", RON),
    "daisangen": ("67s 99m 555z pon666z pon777z 8s", RON),
    "shousuushii": ("34p 111z 44z pon222z pon333z 2p", RON),
    "daisuushii": ("8p 111z 444z pon222z pon333z 8p", RON),
    "tsuuiisou": ("111z 33z 77z pon444z pon555z 7z", RON),
    "ryuuiisou": ("234s 666s 88s 66z pon444s 6z", RON),
    "chinroutou": ("111m 99m 11s pon111p pon999s 1s", RON),
    "chuuren": ("1112245678999p 3p", RON),
    "junsei_chuuren": ("1112345678999s 4s", RON),
    "suukantsu": ("9m minkan3333p kakan8888p ankan2222s minkan4444z 9m", RON),
}
LOCAL_SITUATION_HANDS = {
    "tsubame_gaeshi": (_PLAIN, _by(Event.TSUBAME_GAESHI)),
    "kanburi": (_PLAIN, _by(Event.KANBURI)),
    "iipin_moyue": ("23p 678p 345s 99m 678s 1p", _by(Event.HAITEI, TSUMO)),
    "chuupin_raoyui": ("123p 78p 345s 99m 678s 9p", _by(Event.HOUTEI)),
    "renhou_yakuman": (_PLAIN, _by(Event.RENHOU)),
    "ishi_no_ue": (_PLAIN, _by(Event.HOUTEI, Situation(riichi=2))),
    "open_riichi": (_PLAIN, _by(Event.OPEN_RIICHI, Situation(tsumo=True, riichi=1))),
    "extra_han": (_PLAIN, Situation(extra_han=2)),
    "extra_yakuman": (_PLAIN, Situation(extra_yakuman=1)),
    "extra_dora": (_PLAIN, Situation(riichi=1, extra_dora=2)),
}
LOCAL_PATTERN_HANDS = {
    "shiiaruraotai": ("9m pon222p pon777p pon444s pon333z 9m", RON),
    "uumensai": ("999m 456p 78s 333z 77z 9s", RON),
    "sanrenkou": ("444p 99m 78s pon333p pon555p 9s", RON),
    "isshoku_sanjun": ("22233344p 678s 99m 4p", RON),
    "daisharin": ("2233445566778p 8p", RON),
    "daichikurin": ("2233445566778s 8s", RON),
    "daisuurin": ("2233445566778m 8m", RON),
    "daichisei": ("1122334455667z 7z", RON),
    "suurenkou": ("666777s 9m pon888s pon999s 9m", RON),
    "daisharin_sanma": ("1133446677889s 9s", RON),
    "shousharin": ("1133667p 113355z 7p", RON),
    "manzu_honitsu": ("111m 1133z pon999m pon777z 3z", RON),
    "hyakumangoku": ("66777888m 55m pon999m 6m", RON),
}
LOCAL_HANDS = LOCAL_SITUATION_HANDS | LOCAL_PATTERN_HANDS
YAKU_HANDS = SITUATION_HANDS | PATTERN_HANDS | LOCAL_HANDS
