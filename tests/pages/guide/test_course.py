"""The course uses no term before it has explained it, in a lesson or in any answer to its questions."""

import re
from html import unescape

import pytest

from app.drill.course.lessons import LESSONS, Quiz
from app.scoring.presets import DEFAULT

# What someone who knows only the tiles does not know, as patterns. Some the course never explains, so may never use.
JARGON = {
    "ja": """
        アガ 面子 雀頭 順子 刻子 槓子 対子 字牌 数牌 テンパイ 待ち ツモ ロン 放銃 鳴 門前
        チー(?!ト) ポン カン(?!チャン|ツ) 役(?!割) 役牌 リーチ 立直 タンヤオ 断么九 自風 場風
        親 東場 フリテン 両面 ピンフ 平和 一盃口 七対子 三色 一気通貫 対々和 混一色 清一色 翻
        喰い下がり ドラ 表示牌 赤ドラ 裏ドラ 一発 満貫 跳満 倍満 三倍満 役満 切り上げ満貫 数え役満
        オール 符 副底 明刻 暗刻 么九牌 シャンポン カンチャン ペンチャン 単騎 喰いピンフ 本場 流局 供託
        リーチ棒 ツモ損 基本点 場ゾロ 暗槓 明槓 連風 オタ風 向聴 高点法 チャンタ 三暗刻 喰いタン 和了
        聴牌 副露""",
    "zh": """
        和牌 和了牌 面子 雀头 顺子 刻子 杠 对子 字牌 数牌 听 自摸 荣和 放铳 鸣 副露 门清 门前清 吃 碰 役 役牌 立直
        断幺 自风 场风 庄家 闲家 东场 振听 两面 平和 一杯口 七对子 三色 一气通贯 对对和 混一色 清一色 番 宝牌
        指示牌 赤宝 里宝 一发 满贯 跳满 倍满 三倍满 役满 切上满贯 累计役满 ALL 符 底符 明刻 暗刻 幺九牌 双碰
        嵌张 边张 单骑 本场 流局 供托 立直棒 自摸损 基本点 场番 暗杠 明杠 连风 客风 向听 进张 高点法 混全
        三暗刻 食断 中张 牌山""",
    "ko": r"""
        화료 몸통 머리 슌쯔 커쯔 깡쯔 (?<!치)또이쯔 자패 수패 텐파이 대기 쯔모 론 방총 울[기고면어었지] 후로 멘젠
        \b치(?:\b|[를는]) 퐁 깡 \b역 역패 리치 탕야오 자풍 장풍 \b친 \b자(?:\b|[의가는라]) 동장 후리텐 양면 핑후 이페코
        치또이쯔 삼색 일기통관 또이또이 혼일색 청일색 (?:\b|\d)판 도라 표시패 적도라 적5 뒷도라 일발 만관 하네만 배만
        삼배만 역만 절상만관 헤아림 \b올\b 부수|\d부(?!터) 부저 밍커 안커 요구패 샤보 간짱 변짱 단기 쿠이핑후 본장 유국
        공탁 리치봉 손실 기본점 바조로 안깡 밍깡 연풍 객풍 샹텐 유효패 고점법 찬타 산안커 쿠이탕 패산""",
    "en": r"""sets? pairs? runs? triplets? honours? ready tenpai waits? tsumo ron calls?
        open closed chi pon kans? yaku riichi tanyao value\Wtiles? seat\Wwind round\Wwind dealer furiten two-sided
        ryanmen plain\Wpair pinfu iipeikou chiitoitsu sanshoku ittsu toitoi honitsu chinitsu han dora indicator
        red\Wfive ura ippatsu discarder limits? mangan haneman baiman sanbaiman yakuman kiriage fu concealed terminals?
        shanpon kanchan penchan tanki honba riichi\Wsticks? tsumo\Wloss base\Wpoints bazoro
        simples? yakuhai melds? shanten ukeire anko minkan ankan double.wind wall chanta sanankou""",
}
DEALS = range(1, 4)


def terms(language):
    return [rf"\b(?:{term})\b" if language == "en" else term for term in JARGON[language].split()]


def used(html, language):
    words = " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())
    return {term for term in terms(language) if re.search(term, words, re.IGNORECASE)}


def explained(html, language):
    return used(" ".join(re.findall("<dfn>.*?</dfn>", html, re.DOTALL)), language)


def passages(client, lesson, language):
    """A paragraph and the figure under it go together. A heading only says what is about to be explained."""
    html = client.get(f"/mahjong/guide/course/{lesson}?lang={language}").text
    article = re.sub("<h2.*?</h2>", "", html.partition("<article")[2].partition("</article>")[0])
    return re.split("(?=<p>|<p id|<ul>)", article)


def answers(client, lesson, language):
    for deal in DEALS:
        for place in range(5):
            address = f"/mahjong/guide/quiz?lesson={lesson}&deal={deal}&marks={'1' * place}&lang={language}"
            choices = Quiz(lesson, deal, (True,) * place).card(DEFAULT).choices
            for pick in ("", *range(len(choices))):
                html = client.get(f"{address}&pick={pick}").text
                yield re.sub("<select.*?</select>", "", html.partition("<main")[2].partition("</main>")[0])


@pytest.mark.parametrize("language", JARGON)
def test_no_term_comes_before_its_explanation(client, language):
    known, early = set(), {}
    for lesson in LESSONS:
        for passage in passages(client, lesson, language):
            known |= explained(passage, language)
            early |= {(lesson, term): passage[:60] for term in used(passage, language) - known}
        for html in answers(client, lesson, language):
            early |= {(lesson, term): "in a question" for term in used(html, language) - known}
    assert early == {}
    assert len(known) > 55


@pytest.mark.parametrize("language", JARGON)
def test_the_guides_are_built_from_the_lessons(client, language):
    def article(name):
        html = client.get(f"/mahjong/guide/{name}?lang={language}").text
        return html.partition('class="prose">')[2].partition("</article>")[0].strip()

    guides = article("scoring") + article("fu")
    assert [lesson for lesson in LESSONS if article(f"course/{lesson}") not in guides] == ["patterns"]


def test_the_guides_keep_their_anchors(client):
    released = {
        "scoring": "words han fu base multipliers calls limits kiriage kazoe honba furiten shanten quiz",
        "fu": "order base winning closed_ron open_ron tsumo sets pair waits nobetan fixed worked readings",
    }
    for language in JARGON:
        for name, anchors in released.items():
            ids = re.findall(r' id="([\w-]+)"', client.get(f"/mahjong/guide/{name}?lang={language}").text)
            assert [anchor for anchor in anchors.split() if ids.count(anchor) != 1] == []
