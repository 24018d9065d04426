"""A sheet as JSON, and what its other files share: only a sheet whose every game adds up has any."""

from typing import Any, NamedTuple

from app.forms.sheet import SheetForm, sheet_query
from app.game.results import THOUSAND
from app.notation.stamp import Stamp
from app.pages.sheet.screens.base import ViewForm
from app.scoring.refusal import Refusal
from app.sheet.model import Sheet
from app.sheet.row import Row, unexplained_busts
from app.sheet.tally import Tally, Total, tally
from app.web.identity import StampForm, stamp_for
from app.web.state import State
from app.web.visit import Visit


class Sound(NamedTuple):
    sheet: Sheet
    counted: Tally
    stamp: Stamp | None  # as it was given

    def url(self, visit: Visit) -> str:
        query = sheet_query(self.sheet)
        return visit.share(State(query, stamp=self.stamp and stamp_for(visit, query, self.stamp)).copied, "sheet")


def sound_sheet(visit: Visit) -> Sound:
    """Raises `Refusal`."""
    stamped, form, viewed = StampForm(visit.args), SheetForm(visit.args), ViewForm(visit.args)
    visit.require(stamped, form, viewed)
    sheet = form.sheet
    counted = tally(sheet, visit.rules, viewed.period)
    if fault := first_fault(counted):
        raise fault
    return Sound(sheet=sheet, counted=counted, stamp=stamped.stamp)


def first_fault(counted: Tally) -> Refusal | None:
    for game in counted.games:
        if game.fault:
            game.fault.facts["number"] = game.number
            return game.fault
    return None


def sheet_json(visit: Visit, sound: Sound) -> dict[str, Any]:
    sheet, counted, t = sound.sheet, sound.counted, visit.say.t.sheet
    games = [game for game in counted.games if game.counts]
    untold = [t.unexplained.format(game.number) for game in games if unexplained_busts(game.row, visit.rules)]
    disputed = [t.not_counted.format(game.number) for game in counted.games if game.row.is_disputed]
    seating = sheet.seating and {
        "day": sheet.seating.day.isoformat(),
        "rounds": [[[player + 1 for player in table] for table in tables] for tables in sheet.seating.rounds],
    }
    return {
        "rule": visit.rules.id,
        "title": sheet.title,
        "players": sheet.names,
        "results": [[result.total / THOUSAND for result in game.results.values()] for game in games],
        "places": [[result.place for result in game.results.values()] for game in games],
        "games": [_game(game.number, game.row) for game in games],
        "chips": [total.chips for total in counted.totals],
        "adjustments": [
            {"player": player + 1, "points": points / THOUSAND, "reason": reason, "day": day and day.isoformat()}
            for player, points, reason, day in counted.adjustments
        ],
        "totals": [total.points / THOUSAND for total in counted.totals],
        "standings": [_standing(total) for total in counted.standings],
        "seating": seating,
        "notes": untold + disputed,
        "url": sound.url(visit),
    }


def _game(number: int, row: Row) -> dict[str, Any]:
    return {
        "number": number,
        "players": [player + 1 for player in row.players],
        "scores": None if row.after_uma else row.finish.scores,
        "day": row.slot.day and row.slot.day.isoformat(),
        "round": row.slot.round or None,
        "table": row.slot.table or None,
        "id": row.source and row.source.id,
    }


def _standing(total: Total) -> dict[str, Any]:
    return {
        "player": total.player + 1,
        "rank": total.rank,
        "total": total.points / THOUSAND,
        "games": total.games,
        "average": total.points / (total.games * THOUSAND) if total.games else None,
        "average_place": total.average_place,
        "places": total.places,
    }
