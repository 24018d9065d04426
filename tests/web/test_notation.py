import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.notation.hand import format_hand, format_tiles, parse_hand, parse_tiles, with_win
from app.scoring.hand.model import KANS, Group, GroupKind, Hand
from app.scoring.refusal import Refusal
from app.scoring.tiles import CODES, in_order

tiles = st.lists(st.integers(0, 36), max_size=14).map(tuple)
melds = st.builds(
    lambda kind, low: Group(kind, (low, low + 1, low + 2) if kind == "chi" else (low,) * (4 if kind in KANS else 3)),
    st.sampled_from(list(GroupKind)[:5]),
    st.integers(9, 15),
)


def japanese(code):
    number, suit = int(code[0]) or 5, code[1]
    names = {"m": "一二三四五六七八九", "p": "①②③④⑤⑥⑦⑧⑨", "s": "123456789", "z": "東南西北白發中"}[suit]
    return "赤" * (code[0] == "0") + names[number - 1]


def unicode_tile(code):
    if code[1] == "z":
        name = ("EAST WIND", "SOUTH WIND", "WEST WIND", "NORTH WIND", "WHITE DRAGON", "GREEN DRAGON", "RED DRAGON")[
            int(code[0]) - 1
        ]
    else:
        number = ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")[int(code[0]) - 1]
        name = f"{number} OF " + {"m": "CHARACTERS", "p": "CIRCLES", "s": "BAMBOOS"}[code[1]]
    return unicodedata.lookup(f"MAHJONG TILE {name}") + "\ufe0f"


@given(st.lists(melds, max_size=4), tiles)
def test_the_canonical_form_reads_back(melds, concealed):
    hand = Hand(in_order(concealed[: 13 - 3 * len(melds)]), tuple(melds))
    assert with_win(parse_hand(format_hand(hand))) == hand


@given(tiles, st.sampled_from(["", " ", ",", "、", "\u3000", "\n", "\u00a0", "-"]))
def test_every_spelling_gives_the_same_tiles(held, separator):
    codes = [CODES[tile] for tile in held]
    plain = separator.join(codes)
    wide = plain.upper().translate({point: point + 0xFEE0 for point in range(0x21, 0x7F)})
    assert parse_tiles(plain) == parse_tiles(wide) == parse_tiles(plain.replace("0", "r5")) == held
    assert parse_tiles("一" + separator.join(map(japanese, codes))) == (0, *held)
    no_reds = tuple(tile for tile in held if tile < 34)
    assert parse_tiles(separator.join(unicode_tile(CODES[tile]) for tile in no_reds)) == no_reds


@given(st.text("0123456789mpszr赤一五①⑤⑩²東中🀄[]().+ xチーポン") | st.text())
def test_no_tile_is_ever_dropped_or_invented(text):
    try:
        hand = parse_hand(text)
    except Refusal as refusal:
        assert refusal.code == "invalid"
        return
    written = [char for char in text if char.isnumeric() or char in "東南西北白發中発东发" or "🀀" <= char <= "🀫"]
    assert len(hand.tiles) == len(written)


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("123m456p\u200b789s", "123m456p789s"),
        ("一二三万 四五六筒 789ソウ", "123m456p789s"),
        ("123 m 456 p", "123m456p"),
        ("11mﾎﾟﾝ777z", "11m.pon777z"),
        ("一二三567pon777z", "123m567s.pon777z"),
        ("11m[534p][5055s]（９９９９ｍ）", "11m.chi345p.minkan0555s.ankan9999m"),
        ("11m チー 4p 6p 0p 加槓白白白白", "11m.chi406p.kakan5555z"),
        ("tenhou.net/2/?p=123m", "123m"),
    ],
)
def test_other_ways_of_typing(typed, canonical):
    assert format_hand(with_win(parse_hand(typed))) == canonical


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("123m456pEESS", "stray_text"),
        ("m123p456", "stray_text"),
        ("123m ⑩", "stray_text"),
        ("12³m", "no_suit"),
        ("123m ツモ4m", "situation_in_text"),
        ("55m 中中中ポン 888s", "meld_without_tiles"),
        ("55m 234mchi.678s", "meld_without_tiles"),
        ("123 456m", "no_suit"),
        ("一二三 456p 789", "no_suit"),
        ("①②③m", "no_such_tile"),
        ("0z", "no_such_tile"),
        ("r6m", "stray_text"),
        ("カン1111m", "which_kan"),
        ("[123m)", "unmatched_bracket"),
        ("123m]", "unmatched_bracket"),
        ("中中中ポン", "meld_without_tiles"),
        ("https://example.com/?q=123m", "stray_text"),
    ],
)
def test_what_is_ambiguous_is_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        parse_hand(typed)


def test_indicators_keep_their_order():
    assert format_tiles(parse_tiles("7z 1m 2m 1z")) == "7z12m1z"
