import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.notation.hand import format_hand, format_tiles, format_whole, parse_hand, parse_tiles, parse_written, with_win
from app.present.language import TEXT
from app.scoring.hand.model import KANS, Group, GroupKind, Hand
from app.scoring.refusal import Refusal
from app.scoring.tiles import in_order

KANJI, CIRCLED, HONOURS = "一二三四五六七八九", "①②③④⑤⑥⑦⑧⑨", "東南西北白發中"
JAPANESE_MELDS = {"chi": "チー", "pon": "ポン", "minkan": "明槓", "kakan": "加槓", "ankan": "暗槓"}

tiles = st.integers(0, 36)
melds = st.builds(
    lambda kind, low: Group(kind, (low, low + 1, low + 2) if kind == "chi" else (low,) * (4 if kind in KANS else 3)),
    st.sampled_from(list(GroupKind)[:5]),
    st.sampled_from([*range(7), *range(9, 16), *range(18, 25)]),
) | st.builds(lambda honour: Group(GroupKind.PON, (honour,) * 3), st.integers(27, 33))


@st.composite
def hands(draw):
    called = tuple(draw(st.lists(melds, max_size=3)))
    size = 13 - 3 * len(called)
    return Hand(in_order(draw(st.lists(tiles, min_size=size, max_size=size))), called, draw(tiles))


def numeral(digit, numerals, red="赤"):
    return red + numerals[4] if digit == "0" else numerals[int(digit) - 1]


def unicode_tile(digit, suit):
    if suit == "z":
        names = ("EAST WIND", "SOUTH WIND", "WEST WIND", "NORTH WIND", "WHITE DRAGON", "GREEN DRAGON", "RED DRAGON")
        return unicodedata.lookup(f"MAHJONG TILE {names[int(digit) - 1]}") + "\ufe0f"
    number = ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")[int(digit) - 1]
    family = {"m": "CHARACTERS", "p": "CIRCLES", "s": "BAMBOOS"}[suit]
    return "0" + suit if digit == "0" else unicodedata.lookup(f"MAHJONG TILE {number} OF {family}")


def suffixed(honours=None, numerals="123456789", suits="mps", red="r"):
    def spell(digits, suit):
        if suit == "z":
            return [honours[int(digit) - 1] for digit in digits] if honours else [*digits, "z"]
        return [*(numeral(digit, numerals, red) for digit in digits), suits["mps".index(suit)]]

    return spell


def by_script(circles):
    numerals = {"m": KANJI, "p": circles, "s": "123456789", "z": HONOURS}
    return lambda digits, suit: [numeral(digit, numerals[suit]) for digit in digits]


def mjai(digits, suit):
    return ["ESWNPFC"[int(each) - 1] if suit == "z" else f"5{suit}r" if each == "0" else each + suit for each in digits]


# Each gives the pieces of some tiles of one suit. Anything may stand between two pieces.
SPELLINGS = {
    "suit last": lambda digits, suit: [*digits, suit],
    "r5": suffixed(),
    "kanji suits": suffixed(HONOURS, suits="萬筒索", red="赤"),
    "all kanji": suffixed(HONOURS, KANJI, "萬筒索", red="赤"),
    "letters": suffixed(["E", "S", "W", "N", "Wh", "G", "R"]),
    "by script": by_script(CIRCLED),
    "parentheses": by_script([f"({digit})" for digit in "123456789"]),
    "unicode": lambda digits, suit: [unicode_tile(digit, suit) for digit in digits],
    "mjai": mjai,
    "suit first": lambda digits, suit: [suit + digits[0], *digits[1:]],
}
# Each gives the parts of a hand in order: tuples of tiles, and marks.
LAYOUTS = {
    "win last": lambda h: [h.concealed, *(part for m in h.melds for part in (f" {m.kind}", m.tiles)), " ", (h.win,)],
    "win word": lambda h: [
        *(h.concealed, " ロン", (h.win,)),
        *(part for m in h.melds for part in (" " + JAPANESE_MELDS[m.kind], m.tiles)),
    ],
    "brackets": lambda h: [
        *(h.concealed, "[", (h.win,), "]"),
        *(part for m in h.melds for part in BRACKETS.get(m.kind, lambda tiles: ("[", tiles, "]"))(m.tiles)),
    ],
}
BRACKETS = {"ankan": lambda tiles: ("(", tiles, ")"), "kakan": lambda tiles: (" kakan", tiles, " ")}


def pieces_of(hand, spelling, layout):
    for part in LAYOUTS[layout](hand):
        if isinstance(part, str):
            yield part
        else:
            for digits, suit in re.findall(r"(\d+)(.)", format_tiles(part)):
                yield from SPELLINGS[spelling](digits, suit)


def read(text):
    return format_whole(with_win(parse_hand(text)))


@pytest.mark.parametrize("spelling", SPELLINGS)
@settings(max_examples=40)
@given(hand=hands(), layout=st.sampled_from(list(LAYOUTS)), random=st.randoms(use_true_random=True))
def test_a_hand_in_any_notation_and_spacing_comes_back_or_is_refused(spelling, hand, layout, random):
    for gaps in ([""], [" "], ["", "", "", " "], ["", " ", "  ", "\u3000", "\n", "\u00a0", ",", "、", "\u200b"]):
        text = "".join(piece + random.choice(gaps) for piece in pieces_of(hand, spelling, layout))
        try:
            found = read(text)
        except Refusal:
            continue
        assert found == format_whole(hand), text


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_notation_is_read_and_not_merely_refused(spelling, layout):
    hand = with_win(parse_hand("340m67p22s.pon777z.chi123s +8p"))
    assert read("".join(pieces_of(hand, spelling, layout))) == "340m67p22s.pon777z.chi123s +8p"


@given(hands(), st.integers(0, 13))
def test_the_canonical_form_reads_back_by_the_short_way_and_the_long(hand, kept):
    hand = hand._replace(concealed=hand.concealed[:kept])
    assert with_win(parse_hand(format_hand(hand)), hand.win) == hand
    assert with_win(parse_hand(format_whole(hand))) == with_win(parse_hand(f" {format_whole(hand)}")) == hand


@given(st.text("0123456789mpszr赤一五①⑤⑩²東中🀄[]().+ xチーポン") | st.text())
def test_no_numeral_is_ever_dropped(text):
    try:
        hand = parse_hand(text)
    except Refusal:
        return
    assert len(hand.tiles) >= sum(char.isnumeric() for char in text)


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("123m456p\u200b789s", "123m456p789s"),
        ("一二三万 四五六筒 789ソウ", "123m456p789s"),
        ("一二三 456p 789s", "123m456p789s"),
        ("123 m 456 p", "123m456p"),
        ("123 456m 1,2,3p", "123456m123p"),
        ("34R5M 11Z", "340m11z"),
        ("11mﾎﾟﾝ777z", "11m.pon777z"),
        ("11m PON777Z CHI234S", "11m.pon777z.chi234s"),
        ("一二三567pon777z", "123m567s.pon777z"),
        ("一二三①②③(2222)", "123m123p.ankan2222s"),
        ("一二三⑴⑵⑶123", "123m123p123s"),
        ("11m[534p][5055s]（９９９９ｍ）", "11m.chi345p.minkan0555s.ankan9999m"),
        ("11m チー 4p 6p 0p 加槓白白白白", "11m.chi406p.kakan5555z"),
        ("11m [pon 777z] (ron 2p)", "11m.pon777z +2p"),
        ("123m456pEESS", "123m456p1122z"),
        ("123sSSS WWW", "123s222333z"),
        ("WhWhWh GGG RRR WW", "33555666777z"),
        ('["1m", "5pr", "P", "F"]', "1m0p56z"),
        ("萬123 筒456", "123m456p"),
        ("m1,m1-23,z777=7,p5550+,s2222", "1m.chi123m.kakan7777z.minkan0555p.ankan2222s"),
        ("234m+567p+22s+678s+34p+2p", "234m34567p22678s +2p"),
        ("2m+3m+4m", "234m"),
        ("234m567p2278s + 9s + 777z", "234m567p2278s.pon777z +9s"),
        ("234m234567p22678s ron 7p", "234m23456p22678s +7p"),
        ("tsumo: 234m34567p22678s2p", "234m34567p22678s +2p"),
        ("234m34567p22678s 2p ron", "234m34567p22678s +2p"),
        ("一一一發發發 一発発発", "1111m666666z"),
        ("tenhou.net/2/?p=123m", "123m"),
        ("234mr567p", "234m067p"),
        ("345m r567p", "345m067p"),
        ("34r5mr567p", "340m067p"),
        ("一二三 七八九萬 ①②③ ⑦⑧⑨ 九九索", "123789m123789p9s +9s"),
        ("一二三 ①②③ 四五六筒", "123m123456p"),
        ("一二三 七八九索", "123789s"),
        ("①②③一二三self-draw", "123m123p"),
        ("345mr 567p", "340m567p"),
        ("「123 man 456 pin 789 sou 撥撥」", "123m456p789s66z"),
        ("`123m`", "123m"),
        ("四[五]六④［⑤］⑥4[5]6", "406m406p406s"),
        ("34[5]m 4[5]6p", "340m406p"),
        ("一二三 ツモ[五]", "123m +0m"),
        ("4p[5p]6p ron 2s", "406p +2s"),
        ("234m34567p22678s[5p]", "234m34567p22678s +5p"),
        ("55m [四[五]六]", "55m.chi406m"),
        ("55m 234m(チー) 678s", "55m678s.chi234m"),
        ("55m 中中中ポン", "55m.pon777z"),
        ("55m 白ポン 中ポン ロン5m", "55m.pon555z.pon777z +5m"),
        ("55m 中中中 (ポン) ロン5m", "55m.pon777z +5m"),
        ("一二三②②②②(暗槓) 發（明槓）", "123m.ankan2222p.minkan6666z"),
        ("55m 777z[pon] 234s", "55m234s.pon777z"),
        ("55m ポン:白 234s", "55m234s.pon555z"),
        ("55m 赤5p(ポン)", "55m.pon055p"),
        ("234m34567p22678s draw 1z, discard 2m", "34m34567p22678s1z"),
        ("234m34567p22678s1z 打東", "234m34567p22678s"),
        ("'1m' '2m' \"3m\"", "123m"),
        ("1-2-3m 123-456p", "123m123456p"),
        ("二三四(34567)22678(2)", "234m34567p22678s +2p"),
        ("234m567p22789s WWWリーチ", "234m567p22789s33z +3z"),
    ],
)
def test_other_ways_of_typing(typed, canonical):
    assert read(typed) == canonical


REFUSED = [
    ("123m ⑩", "stray_text"),
    ("12³m", "no_suit"),
    ("123m 789 SSS", "no_suit"),
    ("123m eee", "stray_text"),
    ("123m p456", "stray_text"),
    ("55m 中中中ポン 888s", "meld_without_tiles"),
    ("55m 234mchi 678s", "meld_without_tiles"),
    ("234m22s78s ポン中中中 白白白 ロン9s", "meld_without_tiles"),  # one pon, or two?
    ("55m 7'89s", "call_mark"),
    ("55m 中'中中", "call_mark"),
    ("55m 7-89s", "call_mark"),
    ("55m 77-7z", "call_mark"),
    ("123m 南家 西家", "ambiguous"),
    ("東一局 123 456", "no_suit"),
    ("234m34567p22678s2p ドラ表示2m 裏1s", "which_ura"),
    ("ドラ5 二三四③④⑤⑥⑦22678②", "dora_or_bamboo"),
    ("ドラ3m 5p 234m34567p22678s", "dora_or_hand"),
    ("55m 中中(ポン)", "meld_without_tiles"),
    ("55m 34567p(ポン)", "meld_without_tiles"),
    ("55m 中中中(チー)", "meld_without_tiles"),
    ("55m 白白白 (ポン) 中中中", "meld_without_tiles"),
    ("(ポン)", "meld_without_tiles"),
    ("二三四六七②③④⑤⑤678[五]", "red_or_win"),
    ("234m4p[5p]6p22345678s", "red_or_win"),
    ("二三四四【五】六②③④⑤⑤678", "red_or_win"),
    ("234m34567p22678s ツモ1z 打9m", "bad_discard"),
    ("234m34567p22678s 打2m", "bad_discard"),
    ("234m34567p22678s ロン2p 打2m", "bad_discard"),
    ("一二三 456p 789", "no_suit"),
    ("①②③m", "no_such_tile"),
    ("0z", "no_such_tile"),
    ("r6m", "stray_text"),
    ("カン1111m", "which_kan"),
    ("[123m)", "unmatched_bracket"),
    ("123m]", "unmatched_bracket"),
    ("234m567p2278s+777z+9s", "ambiguous"),  # called, or only spaced?
    ("二三四(567)2278中中中9", "ambiguous"),  # circles, or a chi of bamboo?
    ("234m567p2278s+9s 777z", "ambiguous"),
    ("4m5mr5p", "ambiguous"),  # which five is red?
    ("345mr567p789s777z55s", "ambiguous"),
    ("一二三 九九索 ①②③", "ambiguous"),  # characters, or bamboo?
    ("一二三 ①②③索", "no_such_tile"),
    ("123m WWW GGG RRR", "ambiguous"),  # West, or White?
    ("m123,p2222", "ambiguous"),
    ("123m (1p) (2p)", "two_wins"),
    ("123m ron 23p", "two_wins"),
    ("123m ron 2p tsumo", "ron_and_tsumo"),
    ("123m ドラドラ", "dora_without_tiles"),
    ("二三四③④⑤⑥⑦22678② ドラ3", "dora_or_bamboo"),
    ("234m34567p22678s dora 3m 2p", "dora_or_hand"),
    ("234m234567p22678s +9m", "too_many_tiles"),
    ("https://tenhou.net/0/?log=2019010100gm-00a9-0000-00000000&tw=2", "replay_link"),
    ("雀魂牌譜:https://game.mahjongsoul.com/?paipu=200101-0000", "replay_link"),
    ("https://example.com/?q=123m", "other_link"),
]


@pytest.mark.parametrize(("typed", "reason"), REFUSED)
def test_what_is_unclear_is_refused_with_an_example(typed, reason):
    with pytest.raises(Refusal, match=reason):
        parse_hand(typed)
    for text in TEXT.values():
        assert re.search("[0-9][mpsz]", text.problem[reason])


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("ツモ リーチ 一発", {"tsumo": True, "riichi": 1, "ippatsu": True}),
        ("RON, Double Riichi", {"tsumo": False, "riichi": 2}),
        ("ダブリー ドラ2枚 裏1", {"riichi": 2, "dora_count": 3, "counts_ura": True}),
        ("riichi dora 2", {"riichi": 1, "dora_count": 2}),
        ("dora: 3m 中 ura 2s", {"dora": (2, 33), "ura": (19,)}),
        ("ドラ表示牌3m 裏ドラ表示 東", {"dora_indicators": (2,), "ura_indicators": (27,)}),
    ],
)
def test_words_say_how_the_hand_won(words, said):
    plain = parse_written("234m34567p22678s2p")
    assert parse_written(f"234m34567p22678s2p {words}") == plain._replace(**said)


def test_a_heading_before_the_tiles_gives_the_table_and_the_dora():
    posted = parse_written("南2局 1本場 東家 7巡目 ドラ③\n手牌：二三四③④⑤⑥⑦22678 ツモ②")
    assert posted == parse_written("234m34567p22678s ツモ2p ドラ3p")._replace(round=1, seat=0, honba=1)


def test_indicators_keep_their_order_and_are_only_tiles():
    assert format_tiles(parse_tiles("7z 1m 2m 1z")) == "7z12m1z"
    with pytest.raises(Refusal, match="only_tiles"):
        parse_tiles("pon777z")
