LAST_HAND = "game?rule=mleague&length=south&p1=A&p2=B&p3=C&p4=D&round=S4&s1=30000&s2=27500&s3=22000&s4=20500"


def rows(tab, table):
    cells = "(table) => [...table.rows].map((row) => [...row.cells].map((cell) => cell.innerText))"
    return [[" ".join(cell.split()) for cell in row] for row in tab.on(table, cells)]


def enter_a_ready_hand(tab, player):
    tab.tap(f'[value="waits-{player}"]').wait_for("#finishes", "13枚")
    for tile in ["1m", "2m", "3m", "4p", "5p", "6p", "7s", "8s", "9s", "9m", "9m", "2s", "4s"]:
        tab.tap(f'[data-tile="{tile}"]', wait=False)
    tab.settle()


def test_the_board_says_what_can_be_dealt_in_and_what_a_draw_does(open_tab):
    tab = open_tab(LAST_HAND)
    assert rows(tab, ".needs")[0] == ["1位 A", "ツモ", "B", "C", "D"]
    assert rows(tab, ".needs")[-1][1:] == ["1,000", "2,300", "2,400"]
    tab.tap("#draws summary")
    assert rows(tab, ".draws")[1] == ["B", "1 B 2 A 3 C 4 D"]


def test_a_players_waits_are_placed_and_the_game_is_as_it_was(open_tab):
    tab = open_tab(LAST_HAND).tap("#riichi-3")
    board = tab.url
    enter_a_ready_hand(tab, player=2)
    assert tab.tap("#to-finishes").in_view("#finishes table")
    _, quiet, declared = rows(tab, "#finishes table")
    assert quiet[1:] == ["2位 300・500", "役なし", "役なし", "役なし"]
    assert declared[3] == "2位 1,300 裏1で1位"
    assert tab.tap("#to-board").url == board


def test_long_names_keep_the_ends_that_tell_them_apart(open_tab):
    tab = open_tab(LAST_HAND.replace("p2=B&p3=C", "p2=Christopher+Robinson&p3=Christopher+Robinsen"))
    cut = "[...document.querySelectorAll('.needs thead th')].filter((th) => th.scrollWidth > th.clientWidth).length"
    assert tab.evaluate(cut) == 0
    enter_a_ready_hand(tab, player=1)
    assert [name[-3:] for name in rows(tab, "#finishes table")[0][2:4]] == ["son", "sen"]
    assert tab.evaluate(cut) == 0
