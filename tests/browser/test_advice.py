def test_a_hand_is_played_from_a_pasted_link_to_its_win(open_tab):
    tab = open_tab("hand?rule=wrc&hand=234m3467p22678s1z7z")
    assert "1向聴" in tab.text("#answer") and tab.in_view("#cut-1z")
    tab.tap("#cut-1z").tap("#draw-5p")
    assert "1枚切ればテンパイ" in tab.text("#answer")

    # A discard from the foot of the list is a slip: the new hand comes into view, and Back takes it back.
    tab.tap(".cuts:last-of-type li:last-child a")
    assert "1向聴" in tab.text("#answer") and tab.in_view("#rack")
    tab.back().tap("#cut-7z")
    assert "二・五・八筒待ち" in tab.text("#answer")

    tab.tap("#mark-8p")
    assert "フリテン" in tab.text("#answer") and not tab.has("#ron-2p")
    assert "フリテン" in tab.reload().text("#answer")
    tab.tap("#tsumo-2p")
    assert "700・1,300" in tab.text("#answer") and "フリテン" not in tab.text("#answer")
    tab.tap("[name=agari][value=ron]")
    assert "フリテン" in tab.text("#answer")
