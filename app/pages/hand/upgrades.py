"""The fold of upgrades. Finding them takes about twice as long as the rest of the page, so only an open fold does."""

from typing import NamedTuple

from app.pages.hand.advice import Advice
from app.scoring.hand.advice import tiles_in_view
from app.scoring.hand.model import Hand
from app.scoring.hand.upgrades import FURTHEST, Upgrade, upgrades
from app.scoring.rules import Rules
from app.scoring.tiles import Tile


class UpgradeRow(NamedTuple):
    upgrade: Upgrade
    useful: tuple[Tile, ...]
    drawn: Hand  # the fourteen tiles


class UpgradeFold(NamedTuple):
    is_open: bool
    rows: tuple[UpgradeRow, ...] = ()
    copies: int = 0  # of all the draws


def upgrade_fold(advice: Advice | None, rules: Rules, *, is_open: bool) -> UpgradeFold | None:
    """None unless the hand is thirteen tiles that are ready or one away."""
    if advice is None or advice.shanten is None or advice.shanten > FURTHEST:
        return None
    if not is_open:
        return UpgradeFold(is_open=False)
    hand = advice.hand
    found = upgrades(hand, rules.players, tiles_in_view(hand, advice.situation, rules), advice.furiten)
    rows = [
        UpgradeRow(each, useful=tuple(one.tile for one in each.outlook.useful), drawn=hand._replace(win=each.draw))
        for each in found
    ]
    return UpgradeFold(is_open=True, rows=tuple(rows), copies=sum(each.left for each in found))
