"""Only a deliberate act changes the device's rules."""

FRIDAY = "rule=casual&kiriage=1&honba_each=500"


def device_rules(tab):
    return tab.evaluate("JSON.parse(localStorage.getItem('fuhan.rules'))?.last")


def with_fridays_table(open_tab):
    tab = open_tab(f"rules?{FRIDAY}").type("#table-name", "金曜セット").tap("#save-table")
    tab.wait_until(lambda: device_rules(tab) == FRIDAY)
    return tab


def test_a_rule_set_picked_on_the_devices_own_page_is_remembered(open_tab):
    tab = open_tab("").select("#rule", "wrc").tap("#to-hand").select("#rule", "ema")
    assert device_rules(tab) == "rule=ema"
    assert not tab.has("#own-rules")


def test_trying_rules_on_a_friends_link_leaves_the_devices_alone(open_tab):
    tab = with_fridays_table(open_tab).go("?rule=jpml&aka=1&han=4").select("#rule", "tenhou")
    tab.tap("#settings").tap('[name="kiriage"][value="1"]').tap("#done")
    assert "kiriage=1" in tab.url
    assert device_rules(tab) == FRIDAY


def test_a_link_that_happens_to_have_the_usual_rules_is_still_someone_elses(open_tab):
    assert device_rules(open_tab("?rule=mleague&han=4").select("#rule", "tenhou")) is None


def test_one_tap_shows_a_friends_link_under_the_saved_table(open_tab):
    tab = with_fridays_table(open_tab).go("?rule=jpml&kazoe=0&han=4&honba=1")
    assert tab.text("#under-own") == "「金曜セット」で見る"
    tab.tap("#under-own")
    assert "9,500" in tab.text(".figure") and "kazoe" not in tab.url
    assert tab.text(".rule-pick > span") == "金曜セット"
    assert not tab.has("#own-rules")


def test_a_friends_link_stays_theirs_when_it_is_shown_under_the_devices_rules(open_tab):
    tab = with_fridays_table(open_tab).go("?rule=jpml&han=4").tap("#under-own").select("#rule", "ema")
    assert device_rules(tab) == FRIDAY


def test_a_friends_rules_can_be_adopted(open_tab):
    tab = with_fridays_table(open_tab).go("?rule=jpml&aka=1").tap("#own-rules button")
    assert device_rules(tab) == "rule=jpml&aka=1"
    assert not tab.has("#own-rules")


def test_back_from_the_house_rules_scores_with_them(open_tab):
    tab = open_tab("?rule=jpml&han=4").tap("#settings").tap('[name="kiriage"][value="1"]')
    tab.back().wait_for(".figure", "8,000")
    assert "kiriage=1" in tab.url


def test_a_tracking_key_and_an_anchor_do_not_stand_in_the_way(open_tab):
    tab = with_fridays_table(open_tab).go("?fbclid=IwAR0")
    assert "honba_each=500" in tab.url
    tab.go("guide/yaku#chinitsu")
    assert "honba_each=500" in tab.url and tab.url.endswith("#chinitsu")
    assert 0 <= tab.box("#chinitsu").y < 300
