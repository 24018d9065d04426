"""A sheet's days, tables and players in words."""

from datetime import date

from app.forms.names import isolated
from app.present.names import short_names
from app.present.wording import Wording, thousands
from app.sheet.model import Sheet
from app.sheet.row import Row, Slot

_ALWAYS_SEEN = 4  # characters


def told_apart(names: tuple[str, ...]) -> tuple[str, ...]:
    """Whole, for the layout to cut at the end, but for long names that would then look alike."""
    if len({name[:_ALWAYS_SEEN] for name in names}) == len(names):  # as nearly always, and far cheaper to see
        return names
    pairs = zip(names, short_names(names), strict=True)
    return tuple(name if name.startswith(short.removesuffix("…")) else short for name, short in pairs)


def day_in_words(day: date, say: Wording) -> str:
    t = say.t.sheet
    weekday, month = t.weekdays.split()[day.weekday()], t.months.split()[day.month - 1]
    return str(t.day.format(year=day.year, month=month, day=day.day, weekday=weekday))


def slot_in_words(slot: Slot, say: Wording) -> str:
    """Whichever of its day, round and table it has."""
    t = say.t.sheet
    parts = [
        day_in_words(slot.day, say) if slot.day else "",
        t.round.format(slot.round) if slot.round else "",
        t.table.format(slot.table) if slot.table else "",
    ]
    return str(t.then.join(filter(None, parts)))


def game_in_words(number: int, row: Row, say: Wording) -> str:
    """By its round and table where it has them, since nobody calls that game 5."""
    is_placed = row.slot.round and row.slot.table
    return slot_in_words(row.slot._replace(day=None), say) if is_placed else str(say.t.sheet.game.format(number))


def scores_in_words(row: Row, sheet: Sheet, say: Wording) -> str:
    figures = map(thousands if row.after_uma else say.number, row.finish.scores)
    seats = zip(row.players, figures, strict=True)
    pairs = (f"{isolated(sheet.names[player])}\N{NO-BREAK SPACE}{figure}" for player, figure in seats)
    return str(say.t.sheet.between.join(pairs))
