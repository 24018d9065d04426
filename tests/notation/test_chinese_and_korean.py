"""What is typed in Chinese or Korean means what its English or Japanese twin does."""

import re

import pytest

from app.forms.reading import number
from app.forms.site import LANGUAGES
from app.notation.answer import read_answer
from app.notation.figures import read_figure
from app.notation.hand.reading import parse_written
from app.present.language import entries_of
from app.scoring.refusal import Refusal

READY = "234m34567p22678s"
HANDS = {
    f"{READY} ron 2p riichi ippatsu": (
        f"{READY} 荣和2p 立直 一发",
        f"立直一发 {READY}荣2p",
        "二三四万 三四五六七筒 二二六七八条 荣和二筒 一发",
        f"{READY} 론 2p 리치 일발",
        "리치일발 234만34567통22678삭론2통",
        "이삼사만 삼사오육칠통 이이육칠팔삭 론 이통 일발",
    ),
    f"{READY} riichi ippatsu": (f"{READY} 一发", f"{READY} 일발"),
    f"{READY} tsumo 2p double riichi ippatsu ura 3m": (
        f"{READY} 双立直 自摸2p 里宝3m 一发",
        f"{READY} 더블리치 일발 츠모 2통 우라도라 3만",
    ),
    f"{READY} win 2p dora x2": (f"{READY} 胡2p 宝牌2", f"{READY} 和牌2p 宝牌2张", f"{READY} 화료 2p 도라 2장"),
    f"{READY}2p dora indicator 1m ura indicator 6z": (
        f"{READY}2p 宝牌指示牌一万 里宝牌指示牌发",
        f"{READY}2p 도라 표시패 1만 뒷도라 표시패 발",
    ),
    f"南2局 西家 3本場 {READY}": (
        f"南二局 自风西 3本场 7巡 {READY}",
        f"场风：南 西家 3本场 {READY}",
        f"남2국 서가 3본장 7순 손패 {READY}",
        f"장풍 남 자풍 서 3 본장 {READY}",
    ),
    f"{READY} draw 1z discard 2m": (f"{READY} 摸东 切两万", f"{READY} 쯔모 동 타 2만"),
    "1s 340m 777z 55z 666z 11z": (
        "幺鸡 34万 红5万 红中红中红中 白板白板 发财发财发财 东风东风",
        "1삭 34만 적5만 중중중 백백 발발발 동동",
    ),
    "11z kakan5555z ankan2222p chi123s pon666z": (
        "东东 补杠白 暗杠2222饼 吃123条 碰发",
        "동동가깡백백백백 암깡 2222통 치 123삭 발발발(펑)",
    ),
    # Where the hand needs them, 一 and 发 are tiles.
    "19p19s123457z9m1m6z": ("①⑨19东南西北白中九 一发", "1통9통1삭9삭 동남서북백중 구만 일만 발"),
    "111m666z": ("一一一发发发",),
    "1m6z": ("一发",),
}


@pytest.mark.parametrize(("typed", "twin"), [(typed, twin) for twin, spellings in HANDS.items() for typed in spellings])
def test_hands(typed, twin):
    assert parse_written(typed) == parse_written(twin)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("234m 杠2222p", "which_kan"),
        ("234만 깡 2222통", "which_kan"),
        (f"{READY} 론 2p 쯔모", "ron_and_tsumo"),
        (f"{READY} 적도라 1", "stray_text"),
        ("234 567 동동", "no_suit"),
        ("雀魂牌谱: abc", "replay_link"),
    ],
)
def test_refused_hands(typed, reason):
    with pytest.raises(Refusal) as refused:
        parse_written(typed)
    assert refused.value.reason == reason


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_that_the_site_shows_are_read(language):
    text = entries_of(language)
    shown = [*text["hand"]["sample"].values(), re.search("234m.*", text["hand"]["placeholder"])[0]]
    for reason in ("bad_discard", "two_wins", "ron_and_tsumo", "dora_or_hand", "win_not_in_hand", "text_contradicts"):
        shown.append(re.search("234m.*[mpsz]", text["problem"][reason])[0])
    assert [each for each in shown if parse_written(each).hand.full_size < 13] == []
    answers = re.search("7700.*", text["drill"]["placeholder"]["points"])[0]
    assert all(read_answer(each).call for each in re.split("[,、]", answers))


ANSWERS = {
    "7700": ("7700分", "七千七", "七千七百点", "7700점", "칠천칠백", "7천 7백 점입니다"),
    "12000": ("一万二", "一万两千", "만이천", "만 2천", "1만 2천", "1만 2000점"),
    "1000 3 han": ("千三 翻",),
    "11600": ("一万一千六", "만천육백"),
    "1300/2600": ("1300-2600", "一千三 两千六", "천삼백 이천육백"),
    "500/1000": ("五百 一千", "오백 천"),
    "2000 all": ("2000 ALL", "每家2000", "各两千", "2000올", "2천씩"),
    "3 han 40 fu 5200": ("3番40符 5200", "三番四十符五千二", "3판 40부 5200", "삼판 사십부 오천이백"),
    "non-dealer tsumo 2000/4000": ("闲家自摸 2000-4000", "자 쯔모 2000 / 4000"),
    "others 2000 dealer 1000": ("闲家2000 庄家1000", "자는 2000 친은 1000"),
    "dealer ron 18000": ("庄家荣和18000", "친의 론 만팔천"),
    "mangan": ("满贯", "切上满贯", "만관", "절상만관", "올림 만관"),
    "dealer mangan 12000": ("庄家满贯 12000", "친만 12000", "친 만관 1만2천"),
    "haneman 3000/6000": ("跳满 3000-6000", "하네만 3000 6000", "하네만 삼천 육천"),
    "baiman": ("倍满", "배만"),
    "sanbaiman": ("三倍满", "삼배만", "3배만"),
    "yakuman": ("役满", "累计役满", "역만", "헤아림 역만"),
    "double yakuman": ("双倍役满", "两倍役满", "더블 역만"),
    "quadruple yakuman": ("四倍役满", "4배 역만"),
}


@pytest.mark.parametrize(("typed", "twin"), [(typed, twin) for twin, said in ANSWERS.items() for typed in said])
def test_answers(typed, twin):
    assert read_answer(typed) == read_answer(twin)


def test_a_lone_syllable_is_no_figure():
    with pytest.raises(Refusal):
        read_answer("만")


def test_a_unit_is_read_only_where_it_belongs(client):
    def address(query):
        return client.get(f"/mahjong/api/score?{query}").json.get("url")

    plain = address("han=3&fu=40&honba=2&sticks=1&start=30000")
    assert plain
    assert address("han=3番&fu=40符&honba=2本场&sticks=1根&start=30000分") == plain
    assert address("han=3판&fu=40부&honba=2 본장&sticks=1개&start=30,000점") == plain
    assert number("3부", "翻") is None


def test_figures():
    assert [read_figure(text) for text in ("42,300점", "42300分", "3개", "30分")] == [42300, 42300, 3, None]
