"""The calculator and the house rules, used as at a table."""

import re

import pytest


def choose(tab, name, value, **options):
    return tab.tap(f'[name="{name}"][value="{value}"]', **options)


def test_30_fu_4_han_with_a_honba_takes_two_taps(open_tab):
    tab = open_tab("?rule=jpml")
    choose(tab, "han", 4)
    choose(tab, "do", "honba-up")
    assert (tab.text(".figure"), tab.taps, tab.scrolls) == ("7,700は 8,000点", 2, 0)
    assert tab.in_view(".figure") and tab.in_view("#copy") and tab.in_view(".rule-pick")
    assert tab.url.endswith("/mahjong/?rule=jpml&fu=30&han=4&oya=0&agari=ron&honba=1")
    assert tab.box("#header").height == 44


def test_limits_and_rare_fu_move_nothing_above_the_finger(open_tab):
    tab = open_tab("?rule=majsoul")
    counters = tab.box("#counters")
    for han, figure in (("6", "跳満 12,000点"), ("y1", "役満 32,000点"), ("y2", "役満 64,000点"), ("2", "2,000点")):
        assert choose(tab, "han", han).text(".figure") == figure
        assert tab.box("#counters").y == pytest.approx(counters.y, abs=1)
    assert not tab.has('[name="fu"][value="110"]')
    assert choose(tab.tap("#fu-rare summary"), "fu", 110).text(".figure") == "7,100点"


def test_the_fu_counter_teaches_and_keeps_the_han_true(open_tab):
    tab = choose(open_tab("?rule=wrc"), "fu", "auto")
    for number in "123":
        tab.tap(f"#set{number}-field summary")
        choose(tab, f"set{number}", "anko19")
    assert "8符" in tab.text("#set3-field summary") and not tab.has("#counter details[open]")
    assert tab.text("#answer").startswith("60符2翻")
    assert "三暗刻" in tab.text(".gloss") and tab.in_view(".figure")
    choose(tab.tap("#set4-field summary"), "set4", "anko")
    assert "シャンポンか単騎" in tab.text("#wait-error")
    assert choose(tab, "wait", "tanki").text(".figure") == "役満 32,000点"


def test_a_bad_value_withdraws_the_answer_until_it_is_corrected(open_tab):
    tab = open_tab("?rule=mleague").type("#honba", "abc")
    assert "0〜99" in tab.text("#honba-error")
    assert not tab.has(".figure")
    assert tab.type("#honba", "2").text(".figure") == "1,000は 1,600点"
    assert not tab.has("#honba-error")


def test_a_tables_rules_are_set_saved_and_come_up_again(open_tab):
    tab = open_tab("?rule=mleague&han=4&honba=1").tap("#settings")
    choose(tab, "kiriage", 0)
    choose(tab, "honba_each", 500)
    tab.type("#table-name", "Friday").tap("#save-table").wait_for("#tables a", "Friday")
    assert tab.tap("#done").text(".figure") == "7,700は 9,200点"

    assert "rule=wrc" in tab.go("?rule=wrc").url  # someone else's link is not a choice
    assert tab.go("table").url.endswith("table?rule=mleague&kiriage=0&honba_each=500")
    assert "rule=ema" in tab.select("#rule", "ema").go("hand").url

    tab.go("rules?rule=wrc").tap("#tables button").tap("#toast button").tap("#tables a", "Friday")
    assert tab.text(".gloss") == "切り上げ満貫なし、1本場 1,500点"


def test_a_typed_rule_is_not_lost_on_the_way_back(open_tab):
    tab = open_tab("rules?for=game&rule=tenhou&h=draw").type('[name="start-typed"]', "27000").tap("#done")
    assert "27,000" in tab.text("main")
    assert "start=27000" in tab.url


@pytest.mark.parametrize("engine", ["chromium"])
def test_a_count_typed_after_a_tap_replaces_the_old_one(open_tab):
    assert open_tab("?rule=mleague").tap("#honba").press("2").value("#honba") == "2"


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_longest_tables_print_on_one_sheet(open_page, language):
    page = open_page(f"table?rule=majsoul3&all=1&kiriage=1&sanma_tsumo=north&lang={language}")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1


def test_the_first_row_stays_one_row_on_a_narrow_phone(open_tab):
    tab = open_tab("?rule=mleague&lang=en")
    tab.resize(320, 600)
    assert tab.box("#oya-field").height == tab.box("#agari-field").height == 44
    assert tab.box("#oya-field").y == tab.box("#agari-field").y


@pytest.mark.parametrize("engine", ["chromium"])
def test_the_counters_answer_stays_in_view_on_a_laptop(open_tab):
    tab = open_tab("?fu=auto")
    tab.resize(1280, 600)
    assert choose(tab, "wait", "tanki").scrolls == 1
    assert tab.in_view(".figure")


def test_a_third_figure_for_the_wareme_leaves_the_bar_its_height(open_tab):
    tab = open_tab("?han=8&agari=tsumo&honba=1&wareme=all&lang=en")
    before = tab.box("#bar")
    tab.tap("[name=wareme_on][value=payer]")
    assert (tab.text(".figure"), tab.box("#bar")) == ("Baiman 4,100 / 8,100 wareme 8,200", before)
