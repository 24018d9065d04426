"""Answers as people say and type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.drill.marking import Problem, mark
from app.notation.answer import read_answer
from app.scoring.calculator import Conditions, calculate
from app.scoring.payment import Win
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal


def problem(han=0, fu=30, *, yakuman=0, dealer=False, tsumo=False, rule="tenhou"):
    conditions = Conditions(fu=fu, han=han, yakuman=yakuman, win=Win(dealer=dealer, tsumo=tsumo))
    return Problem(score=calculate(conditions, PRESETS[rule]), rules=PRESETS[rule])


def each_of(*rows):
    return [pytest.param(asked, typed, id=typed) for asked, answers in rows for typed in answers.split("|")]


RIGHT = each_of(
    (problem(3, 40, tsumo=True), "1300/2600|2600-1300|1,300・2,600|1300 2600|1300,2600|13/26|ツモ 1300の2600"),
    (problem(3, 40, tsumo=True), "3 han 40 fu 1300/2600|四十符三翻 千三百二千六百|イチサンニーロク|いちさん・にーろく"),
    (problem(3, 40, tsumo=True), "子1300 親2600|親2600、子1300|1300 each and 2600 from the dealer|子のツモ 1300-2600"),
    (problem(2, 40, tsumo=True), "7/13|7・13|７ー１３|ナナトーサン"),
    (problem(2, tsumo=True), "500と1000|5/10|500 and 1000|500 & 1,000|五百千|ゴットー|500点/1000点"),
    (problem(1, tsumo=True), "300,500|３００ー５００|3/5|ゴミ|300 500"),
    (problem(1, 50, tsumo=True), "4/8"),
    (problem(8, tsumo=True), "4/8|40/80|4k/8k|倍ツモ|4千8千"),
    (problem(3, dealer=True, tsumo=True), "2000オール|2000 ALL|2,000|2000∀|2000ずつ|2000 from each|2000a|2000x3"),
    (
        problem(3, dealer=True, tsumo=True),
        "二千オール|20オール|2 all|2000点ずつ|子から2000ずつ|2000 from each non-dealer",
    ),
    (problem(4), "７，７００|7700点|7.700|7 700|7.7k|77|チッチー|七千七百|7千7百|ロン 7700です|30符4飜 7700|七七〇〇"),
    (problem(3), "ザンク|ざんく|39|3900 points"),
    (problem(4, dealer=True), "ピンピンロク|116|1万1600|一万千六百|11.6k|1.16万"),
    (problem(5, tsumo=True), "満貫|ﾏﾝｶﾞﾝ|まんがん|Mangan 2000/4000|満ツモ|子の満貫|2/4|満貫（2000・4000）"),
    (problem(5, dealer=True), "親満|おやまん|1万2000|1万2|1.2万|一万二千|12k|5翻 12000|dealer mangan|120"),
    (problem(7, dealer=True), "親っパネ|インパチ|親ハネ|跳ね満|ハネマン|18000|6翻 跳満"),
    (problem(9, dealer=True), "親倍|倍満|ばいまん|baiman"),
    (problem(11), "三倍満|3倍満|サンバイマン"),
    (problem(11, tsumo=True), "60 120|6/12|6000 12000|6 000 12 000"),
    (problem(13), "数え役満|十三翻 32000|kazoe yakuman"),
    (problem(4, rule="mleague"), "切り上げ満貫|8000"),
    (problem(yakuman=2), "double yakuman|ダブル役満|2倍役満|二倍役満|64,000"),
    (problem(yakuman=3, dealer=True), "144,000|14万4千|トリプル役満|三倍役満"),
    (problem(5, tsumo=True, rule="kansai3"), "3/5|3000・5000|満貫"),
    (problem(1, tsumo=True, rule="kansai3"), "1000/1000|1000オール|1000ずつ|1/1|1000"),
)
WRONG = each_of(
    (problem(5), "親満|親満 8000|dealer mangan|満貫 12000|満ツモ|跳満"),
    (problem(6), "親っパネ|インパチ"),
    (problem(5, dealer=True), "子の満貫|non-dealer mangan"),
    (problem(4), "満貫"),
    (problem(11), "倍満"),
    (problem(2), "2000 all|2000ずつ|60符1翻 2000"),
    (problem(3, 40, tsumo=True), "親1300 子2600|1300/2600オール|2600オール|7/13"),
    (problem(yakuman=2), "役満"),
)


@pytest.mark.parametrize(("asked", "typed"), RIGHT)
def test_right(asked, typed):
    assert mark(read_answer(typed), asked).right


@pytest.mark.parametrize(("asked", "typed"), WRONG)
def test_wrong(asked, typed):
    assert not mark(read_answer(typed), asked).right


@pytest.mark.parametrize(
    "typed",
    ["banana", "3", "0", "3翻", "翻 1000", "1/2/3", "5/1000", "満貫 跳満", "ダブル満貫", "ロン ツモ 1000", "点"],
)
def test_unreadable(typed):
    with pytest.raises(Refusal, match="bad_call"):
        read_answer(typed)


@given(st.text("0159.,/ 万千百十二〇k翻符満倍親子", max_size=12))
def test_any_text_is_marked_or_refused(typed):
    try:
        answer = read_answer(typed)
    except Refusal:
        return
    assert all(mark(answer, problem(2, tsumo=True)).slips.values())
