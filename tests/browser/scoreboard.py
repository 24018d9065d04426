"""Playing the scoreboard in a browser."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 664}}
NAMED = "game?rule=tenhou&length=south&p1=A&p2=B&p3=C&p4=D"


class Table:
    def __init__(self, page):
        self.page = page

    def settle(self):
        expect(self.page.locator("main")).not_to_have_attribute("aria-busy", "true")

    def tap(self, *selectors):
        for selector in selectors:
            self.page.tap(selector)
            self.settle()

    def is_on_screen(self, locator):
        box = locator.bounding_box()
        return self.page.evaluate("scrollY") == 0 and box["y"] + box["height"] <= self.page.viewport_size["height"]

    def win(self, winner, payer, call):
        """Four taps, with no scrolling."""
        for selector in (f"#win-{winner}", f"[name=payer][value='{payer}']", f"[value='{call}']", "#record"):
            assert self.is_on_screen(self.page.locator(selector))
            self.tap(selector)

    def scores(self):
        texts = self.page.locator(".seat .score").all_text_contents()
        return [int(text.replace(",", "").replace("−", "-")) for text in texts]
