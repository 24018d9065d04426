"""A club's day, from the roster to the totals."""

from collections import Counter
from random import Random

import pytest

from tests.browser.live import close_dialog, go_live, link_in, published
from tests.browser.test_sheet import texts

NAMES = list("ABCDEFGHIJKLMNOP")
UMA_AND_OKA = (500, 100, -100, -300)  # M-League's, in hundreds


def enter(phone, scores):
    """The last fills itself."""
    for line, score in enumerate(scores[:3], 1):
        phone.type(f"#score{line}", str(score))
    phone.tap("#save").wait_for("#newest-report", f"{scores[0] * 100:,}").wait_for("#newest-report", "反映済み")


def final_scores(dice):
    """In hundreds, with no tie."""
    while True:
        three = dice.sample(range(120, 330), 3)
        if 1000 - sum(three) not in three:
            return [*three, 1000 - sum(three)]


def add_up(games):
    totals = Counter()
    for names, scores in games:
        for name, score in zip(names, scores, strict=True):
            totals[name] += score - 300 + UMA_AND_OKA[sum(other > score for other in scores)]
    return totals


@pytest.mark.slow
def test_sixteen_players_play_four_rounds_reported_from_four_phones(open_tab, open_in, server):
    organiser = open_tab("sheet?rule=mleague")
    for number, name in enumerate(NAMES, 1):
        organiser.type(f"#name{number}", name)
    organiser.tap("#save").tap("#draw-tool").tap("#save").wait_for("#repeats", "再戦はありません").tap("#leave")
    link, for_reports = go_live(organiser), link_in(organiser, "#live-reporting", "#report-url")
    close_dialog(organiser)
    phones = [open_in("chromium", for_reports) for _ in range(4)]
    dice, games = Random(1), {}

    def play(round_, tables):
        for table, phone in enumerate(phones[:tables], 1):
            phone.go(for_reports).tap(f"[name=round][value='{round_}']").tap(f"#table-{table}")
            games[round_, table] = texts(phone, "#entry > .line .name"), final_scores(dice)
            enter(phone, games[round_, table][1])
            if table == tables - 1:
                organiser.wait_for("#now", "残り1卓")
        organiser.wait_for("#answer", f"{len(games)}戦")

    play(1, tables=4)
    games[1, 2] = games[1, 2][0], [510, 90, 220, 180]
    enter(phones[1].tap("#newest-report a"), games[1, 2][1])
    play(2, tables=4)
    organiser.tap("#table .who", "C").tap("[value^=adjust]").type("#points", "20").type("#reason", "遅刻").tap("#save")
    play(3, tables=4)
    organiser.tap("#draw-tool").tap("[name=came][value='16']").tap("#save").tap("#leave")
    organiser.wait_until(lambda: len(published(server, link)["seating"]["rounds"][3]) == 3)
    play(4, tables=3)

    totals = add_up(games.values())
    totals["C"] -= 200
    assert published(server, link)["totals"] == [totals[name] / 10 for name in NAMES]
    shown = dict(zip(texts(organiser, "#table .who"), texts(organiser, "#table .total"), strict=True))
    assert shown["C"].startswith("※")
    assert {name: round(float(text.lstrip("※").replace("−", "-")) * 10) for name, text in shown.items()} == totals
    assert [key for key, (names, _) in games.items() if "P" in names and key[0] == 4] == []
    assert [name for name in ("#dispute", "#kept-notice", "#now") if organiser.has(name)] == []
