"""Two tabs and a second phone, used at random, against a model of what each phone should list."""

import os
from dataclasses import dataclass, field
from itertools import permutations, takewhile
from random import Random

import pytest

from tests.browser.kept import copied_url, keys, listed
from tests.browser.scoreboard import NAMED, win

SEEDS = range(int(os.environ.get("RANDOM_USE_SEEDS", "2")))
STEPS = 40
WINS = [(*seats, call) for call in ("mangan", "haneman", "baiman", "sanbaiman") for seats in permutations("1234", 2)]
ACTIONS = 4 * ["record"] + 2 * ["undo", "pass", "resume"] + ["reload", "back", "new", "remove"]


@dataclass
class State:
    id: str
    hands: list[str]
    parent: "State | None"

    @property
    def way(self):
        return [*(self.parent.way if self.parent else []), self.hands]

    def covers(self, other):
        """Whether `other` has nothing of its own: it lies on this one's way, or has come back to where they part."""
        shared = [
            ours for ours, _ in takewhile(lambda pair: pair[0] == pair[1], zip(self.way, other.way, strict=False))
        ]
        has_come_back = shared and shared[-1] == other.hands and self.way != shared
        return self.id == other.id and (self.hands == other.hands or bool(has_come_back))


@dataclass
class Phone:
    list_page: object
    kept: list[State] = field(default_factory=list)
    removed: list[State] = field(default_factory=list)

    def see(self, state):
        # An undo replaces the copy that it was made in, even where another copy has also been through that state.
        is_next = any(state.covers(known) and not known.covers(state) for known in (*self.kept, *self.removed))
        for states in () if is_next else (self.kept, self.removed):
            for at, known in enumerate(states):
                if known.covers(state):
                    if state.covers(known) and len(state.way) > len(known.way):
                        states[at] = state
                    return
        self.kept = [*(known for known in self.kept if not state.covers(known)), state]
        self.removed = [known for known in self.removed if not state.covers(known)]

    def check(self, story):
        shown = [keys(address) for address in listed(self.list_page.reload())]
        expected = sorted((state.id, state.hands) for state in self.kept)
        assert sorted((each["id"][0], each.get("h", [])) for each in shown) == expected, story


def stamp_of(address):
    given = keys(address)
    return (given["id"][0], given["rev"][0]) if "id" in given else None


def act(action, tab, phone, rng, tabs, states):
    if action == "new" or not tab.has("#draw"):
        tab.go(f"{NAMED}&bust=0&setup=new").tap("#start")
    elif action == "record":  # never the same hand twice, so that no two ways meet by chance
        winner, payer, call = WINS[len(states)]
        win(tab, winner, payer, call)
    elif action == "undo" and "h" in keys(tab.url):
        tab.tap("#undo")
    elif action == "pass":
        tab.go(copied_url(rng.choice([each for each in tabs if each.has("#draw")])))
    elif action == "resume" and phone.kept:
        tab.go(rng.choice(listed(phone.list_page)))
    elif action == "remove" and phone.kept:
        first = states[stamp_of(listed(phone.list_page)[0])]
        (latest,) = [state for state in phone.kept if (state.id, state.hands) == (first.id, first.hands)]
        phone.list_page.tap("[data-kept=remove]")
        phone.kept.remove(latest)
        phone.removed.append(latest)
    elif action == "back":
        tab.back()
    else:
        tab.reload()


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_no_record_is_lost_doubled_or_brought_back(open_tab, seed):
    rng, states, story = Random(seed), {}, []
    ours, theirs = Phone(open_tab("game")), Phone(open_tab("game"))
    phones = {phone.list_page.new_tab("game"): phone for phone in (ours, ours, theirs)}
    for _ in range(STEPS):
        tab, action = rng.choice(list(phones)), rng.choice(ACTIONS)
        story.append((list(phones).index(tab), action))
        before = states.get(stamp_of(tab.url))
        act(action, tab, phones[tab], rng, phones, states)
        if stamp := stamp_of(tab.url):
            parent = before if before and before.id == stamp[0] else None
            state = states.setdefault(stamp, State(id=stamp[0], hands=keys(tab.url).get("h", []), parent=parent))
            phones[tab].see(state)
        phones[tab].check(story)
    assert len(states) > STEPS / 4
