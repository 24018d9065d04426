"""What the frame round a page needs: its addresses, its errors and what to tell search engines."""

from typing import NamedTuple

from app.forms.fields import QueryForm
from app.forms.rules import RULE_OF
from app.forms.site import LANGUAGES
from app.scoring.refusal import Refusal
from app.web.links import absolute
from app.web.page import PAGES
from app.web.state import State
from app.web.visit import Visit

_NOT_STATE = ("part", "do")


class Error(NamedTuple):
    message: str
    address: str  # where it can be put right


class Frame(NamedTuple):
    state: State
    here: str  # the address of exactly this screen
    share: str
    card: str | None
    translations: dict[str, str]  # this screen in each other language
    settings: str  # the house-rules page, which comes back here
    rules: str  # as a query, for the device to remember; empty while they are borrowed or in error
    errors: tuple[Error, ...]
    indexed: bool
    is_bare: bool  # opened with no query, so the device's last rules apply

    @property
    def path(self) -> str:
        """Where its form goes."""
        return self.here.partition("?")[0]


def frame_of(visit: Visit, forms: tuple[QueryForm, ...], state: State, card: str | None) -> Frame:
    problems, is_bare = visit.problems_in(*forms), visit.is_bare(*forms)
    page, links = visit.page.id, visit.links
    if problems:  # there is no canonical address, so the page keeps the one that it was given
        here = links.raw(page, [(key, text) for key, text in visit.args.items(multi=True) if key not in _NOT_STATE])
    else:
        here = links.to(page, state.address)
    path, _, search = here.partition("?")
    unspoken = "".join([f"{pair}&" for pair in search.split("&") if pair and not pair.startswith("lang=")])
    settings = f"{links.path('rules')}?for={page}&{search}"
    share = visit.share(state.copied)
    return Frame(
        state=state,
        here=here,
        share=share,
        card=share.replace(f"{visit.page.path}?", f"{PAGES[card].path}?", 1) if card and not problems else None,
        translations={each: f"{path}?{unspoken}lang={each}" for each in LANGUAGES if each != visit.language},
        settings=settings,
        rules="" if visit.problems or links.own else links.rules_query,
        errors=tuple([_error(visit, problem, settings) for problem in problems]),
        indexed=visit.page.is_indexed and is_bare,
        is_bare=is_bare,
    )


def _error(visit: Visit, problem: Refusal, settings: str) -> Error:
    message, anchor = visit.say.problem(problem), f"#{problem.field}-error"
    if problem.field in RULE_OF and problem in visit.problems:
        message = visit.say.rules.name(RULE_OF[problem.field]) + visit.say.t.say.colon + message
        return Error(message, anchor if visit.page.id == "rules" else settings + anchor)
    return Error(message, anchor)


def alternates(root_path: str) -> dict[str, str]:
    """A page's address for search engines in each language, and for any other."""
    address = absolute(root_path)
    return {language: f"{address}?lang={language}" for language in LANGUAGES} | {"x-default": address}
