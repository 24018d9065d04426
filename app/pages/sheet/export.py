"""A score sheet as CSV: a line for each player's game, and under them the standings."""

import csv
import io
import unicodedata

from app.game.results import THOUSAND
from app.notation.figures import read_figure
from app.present.wording import Wording
from app.scoring.rules import Rules
from app.sheet.model import Sheet
from app.sheet.tally import Tally


def sheet_csv(sheet: Sheet, tally: Tally, rules: Rules, say: Wording) -> bytes:
    t = say.t.sheet
    names = [_as_text(name) for name in sheet.names]
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow([t.column[key] for key in ("game", "name", "score", "place", "result")])
    for game in tally.games:
        for player, result in game.results.items():
            writer.writerow([game.number, names[player], result.score, result.place, result.total / THOUSAND])

    places = [t.rank.format(place) for place in range(1, rules.players + 1)]
    writer.writerow([])
    writer.writerow([*(t.column[key] for key in ("rank", "name", "games", "total", "average", "chips")), *places])
    for total in tally.standings:
        average = total.average_place and round(total.average_place, 2)
        figures = [total.games, total.points / THOUSAND, average, total.chips, *total.places]
        writer.writerow([total.rank, names[total.player], *figures])
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it in the system's own encoding


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula or a number."""
    is_formula = unicodedata.normalize("NFKC", name).startswith(("=", "+", "-", "@"))
    return f"'{name}" if is_formula or read_figure(name) is not None else name
