"""What the site knows of each page, and of each file that has an address and reads the rules as a page does."""

from dataclasses import dataclass

from app.scoring.rulebook import Scope


@dataclass(frozen=True, kw_only=True)
class Page:
    id: str  # what other pages call it in their links, and the key of its title in the text's [page]
    path: str
    scope: Scope = Scope.GAME  # the house rules that can change it; the rest only travel with it
    is_indexed: bool = False  # not where it holds people's names, or a question of the moment
    tab: str = ""  # of the menu
    plays_games: bool = False  # so it refuses house rules under which no game can be settled


PAGES: dict[str, Page] = {}


def declare(page: Page) -> Page:
    """Each page's folder declares its own, so that links reach it without importing it."""
    if PAGES.setdefault(page.id, page) is not page:
        raise ValueError(f"two pages are called {page.id}")
    return page
