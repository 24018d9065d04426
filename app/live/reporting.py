"""Games that tables report to a live sheet.

Reports are a log beside the sheet, and a sheet's `reports` key says how much of the log it has taken in. Whatever copy
a keeper publishes, the rest of the log is played onto it, so no report is lost however stale the copy is.
"""

from collections.abc import Sequence
from enum import StrEnum

from app.forms.query import encode, read_query
from app.forms.sheet import check_change
from app.live.content import LiveSheet, read_sheet
from app.live.store import Change, Report, now
from app.live.trouble import Trouble
from app.scoring.refusal import Refusal, impossible, invalid
from app.sheet.arrival import Arrival, arrive
from app.sheet.model import Sheet
from app.sheet.row import Row
from app.web.sheet_handover import ArrivalForm, arrival_query

MOST_REPORTS = 1500  # five for each game of the largest sheet
KEEPER = 0  # in place of a reporting link's number


class Standing(StrEnum):
    ENTERED = "entered"  # the sheet has the game as it was reported
    DISPUTED = "disputed"  # so has it, beside another result for the same table
    REPEATED = "repeated"  # the sheet has the same result from someone else
    HELD = "held"  # the keeper had changed the game, and decides
    SET_ASIDE = "set_aside"  # since undone, corrected or deleted


def read_report(text: str) -> Arrival:
    form = ArrivalForm(read_query(text))
    if form.problems:
        raise form.problems[0]
    if not form.arrival.row.source:
        raise invalid("unreadable_row", "game")
    return form.arrival


def receive(change: Change, text: str) -> Standing:
    """A report that comes twice, or after a later one, changes nothing."""
    live, log, game = read_sheet(change.link.query), change.reports(), read_report(text)
    assert game.row.source
    report = Report(
        number=_next_number(live, log),
        game=game.row.source.id,
        text=encode(arrival_query(game)),
        reporting=change.link.reporting,
    )
    sent = [each for each in log if (each.game, each.reporting) == (report.game, report.reporting)]
    if sent and (sent[-1].text == report.text or _revision(sent[-1]) > _revision(report)):
        return standing(live, sent[-1])
    if not sent and (_row_of(live.sheet, report.game) or any(each.game == report.game for each in log)):
        if _stands(live, report):
            return Standing.ENTERED
        raise Trouble("not_yours")
    if len(log) >= MOST_REPORTS:
        raise Trouble("too_many_reports")
    _with_game(live, report)  # one that cannot be entered is refused, which the table can put right
    return standing(*_append(change, live, report, log))


def undo(change: Change, number: int) -> None:
    """A correction gives way to the report before it, and a first report takes its game off the sheet."""
    live, log = read_sheet(change.link.query), change.reports()
    report = _numbered(log, number)
    if _stands(live, report):
        earlier = _last_played([each for each in log if each.reporting != KEEPER], before=report)
        text = earlier.text if earlier else ""
        _append(change, live, Report(_next_number(live, log), report.game, text, KEEPER), log)


def accept(change: Change, number: int) -> None:
    """Enters a report that was held or undone."""
    live, log = read_sheet(change.link.query), change.reports()
    report = _numbered(log, number)
    again = Report(_next_number(live, log), report.game, report.text, KEEPER)
    _with_game(live, again)
    change.mark(report, is_held=False, is_seen=True)
    _append(change, live, again, log)


def dismiss(change: Change, number: int) -> None:
    """The keeper's own version stands."""
    change.mark(_numbered(change.reports(), number), is_seen=True)
    change.add_version(change.link.query)


def caught_up(change: Change, live: LiveSheet) -> LiveSheet:
    """A keeper's copy, with the reports that it has not seen."""
    log = change.reports()
    live = live._replace(given_stamp=live.stamp)
    for at, report in enumerate(log):
        if report.number > live.sheet.reports:
            live, log[at] = _played(live, report, log)
            if log[at] != report:
                change.mark(report, is_held=True)
    return live


def standing(live: LiveSheet, report: Report) -> Standing:
    if _stands(live, report):
        row = _row_of(live.sheet, report.game)
        return Standing.DISPUTED if row and row.is_disputed else Standing.ENTERED
    if report.is_waiting:
        return Standing.HELD
    return Standing.REPEATED if _is_repeat(live, report) else Standing.SET_ASIDE


def _append(change: Change, live: LiveSheet, report: Report, log: Sequence[Report]) -> tuple[LiveSheet, Report]:
    live, report = _played(live, report, log)
    change.add_report(report)
    change.add_version(live.query)
    return live, report


def _played(live: LiveSheet, report: Report, log: Sequence[Report]) -> tuple[LiveSheet, Report]:
    """The sheet after one report, and the report, which is held if it would overwrite the keeper or no longer fits."""
    sheet = live.sheet
    try:
        if report.reporting == KEEPER:
            sheet = _with_game(live, report)
        elif report.is_held or _stands(live, report):
            pass
        elif not _is_as_left(live, report, log):
            report = report._replace(is_held=True)
        elif not _is_repeat(live, report):
            sheet = _with_game(live, report)
    except Refusal:
        report = report._replace(is_held=True)
    return live._replace(sheet=sheet._replace(reports=report.number)), report


def _is_as_left(live: LiveSheet, report: Report, log: Sequence[Report]) -> bool:
    """Whether nobody has touched this game since the report before."""
    earlier = _last_played(log, before=report)
    return _stands(live, earlier) if earlier else _row_of(live.sheet, report.game) is None


def _last_played(log: Sequence[Report], *, before: Report) -> Report | None:
    earlier = [each for each in log if each.game == before.game and each.number < before.number and not each.is_held]
    return earlier[-1] if earlier else None


def _with_game(live: LiveSheet, report: Report) -> Sheet:
    """Raises `Refusal`. Only the keeper adds players."""
    sheet = live.sheet
    if not report.text:
        return sheet._replace(rows=tuple(row for row in sheet.rows if row is not _row_of(sheet, report.game)))
    changed = arrive(sheet, live.id, read_report(report.text), live.visit.rules).sheet
    if report.reporting != KEEPER and changed.names != sheet.names:
        raise impossible("not_on_roster", "game", name=changed.names[len(sheet.names)])
    check_change(sheet, changed)
    return changed


def _as_row(live: LiveSheet, report: Report) -> Row | None:
    """The row that the report would make, if it makes one."""
    try:
        arrived = arrive(live.sheet, live.id, read_report(report.text), live.visit.rules)
    except Refusal:
        return None
    return arrived.sheet.rows[arrived.number - 1]


def _stands(live: LiveSheet, report: Report) -> bool:
    row = _row_of(live.sheet, report.game)
    reported = row and _as_row(live, report)
    return bool(row and reported and reported._replace(source=row.source) == row)


def _is_repeat(live: LiveSheet, report: Report) -> bool:
    """Two people at a table have both reported its game, or the keeper has typed it in."""
    row = None if _row_of(live.sheet, report.game) else _as_row(live, report)
    return any(row and other.slot == row.slot and _scores(other) == _scores(row) for other in live.sheet.rows)


def _scores(row: Row) -> dict[int, int]:
    return dict(zip(row.players, row.finish.scores, strict=True))


def _row_of(sheet: Sheet, game: str) -> Row | None:
    return next((row for row in sheet.rows if row.source and row.source.id == game), None)


def _revision(report: Report) -> int:
    source = read_report(report.text).row.source
    return source.revision if source else 0


def _numbered(log: Sequence[Report], number: int) -> Report:
    for report in log:
        if report.number == number and report.reporting != KEEPER:
            return report
    raise Trouble("unknown")


def _next_number(live: LiveSheet, log: Sequence[Report]) -> int:
    return max(now() // 1000, live.sheet.reports + 1, *(report.number + 1 for report in log[-1:]))
