"""Playing the scoreboard in a browser."""

NAMED = "game?rule=tenhou&length=south&p1=A&p2=B&p3=C&p4=D"


def win(tab, winner, payer, call):
    tab.tap(f"#win-{winner}").tap(f"[name=payer][value='{payer}']").tap(f"[value='{call}']").tap("#record")


def texts(tab, selector):
    return tab.evaluate("(selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent)", selector)


def scores(tab):
    return [int(text.replace(",", "")) for text in texts(tab, ".seat .score")]
