"""The choice of who has the wareme, for the calculator and the hand page."""

from app.present.value_choices import Option
from app.present.wording import Wording
from app.scoring.payment import Holder, Win
from app.scoring.rules import Rules, Wareme


def asks_wareme(rules: Rules, *, game_waits: bool) -> bool:
    """A game that waits for the score knows who has it, and does the doubling itself."""
    return rules.wareme is not Wareme.NONE and not game_waits


def wareme_choices(win: Win, say: Wording, *, is_mistyped: bool, has_liable: bool = False) -> list[Option]:
    """Nobody, the winner, and each kind of payer that this win has."""
    t = say.t
    labels = {None: t.option.wareme_on.nobody, Holder.WINNER: t.option.wareme_on.winner}
    labels[Holder.PAYER] = t.option.oya[0] if win.tsumo else t.payer.discarder
    if win.tsumo and not win.dealer:
        labels[Holder.DEALER] = t.option.oya[1]
    if has_liable or win.wareme is Holder.LIABLE:
        labels[Holder.LIABLE] = t.option.wareme_on.liable
    return [
        Option(holder or "", label, checked=holder is win.wareme and not is_mistyped)
        for holder, label in labels.items()
    ]
