"""A score sheet's figures as they are shown: its table or standings, its chart, and its text for a chat."""

from collections.abc import Sequence
from typing import NamedTuple

from app.forms.names import isolated
from app.game.results import Result
from app.notation.sheet_row import format_slot
from app.pages.sheet.figures import decimals_for
from app.pages.sheet.words import day_in_words, game_in_words, slot_in_words, told_apart
from app.present.chart import Chart, chart
from app.present.wording import Wording, capitalised, thousands
from app.scoring.rulebook import RULES
from app.scoring.rules import Rounding, Rules
from app.sheet.model import Adjustment, Sheet
from app.sheet.row import Slot, unexplained_busts
from app.sheet.tally import SEASON, Game, Period, Tally, Total, periods

MOST_COLUMNS = 6  # with more players, the sheet is shown as standings
_ALWAYS_NAMED = [RULES[key] for key in ("start", "return", "uma")]
_NAMED_IF_SET = [RULES[key] for key in ("rounding", "tobi", "yakitori", "chip")]


class Cell(NamedTuple):
    player: int
    result: str  # empty in a game that does not add up
    score: str  # with any marks, such as for yakitori
    style: str


class Line(NamedTuple):
    number: int
    name: str
    label: str  # its number, or its round and table: 2-3
    day: str
    cells: list[Cell | None]  # a column for each player; under standings, the game's players by place
    is_faulty: bool  # or in dispute, so that it does not count


class Standing(NamedTuple):
    player: int
    name: str
    label: str  # as much of the name as tells it from the others
    rank: int | None
    total: str
    merit: str  # what the rank goes by: the total, or its average
    style: str
    games: int
    average: str  # place
    places: tuple[int, ...]
    chips: str
    adjusted: str  # the sum of their penalties and bonuses, if they have any


class ShownAdjustment(NamedTuple):
    name: str
    points: str
    why: str  # the reason and the day


class ShownChart(NamedTuple):
    chart: Chart
    grid: list[tuple[str, int]]  # its labels, and their heights


class ShownSheet(NamedTuple):
    is_club: bool
    size: str  # 3戦・5人
    title: str
    period: str  # in words; empty for the season
    lines: list[Line]
    columns: list[Standing]  # in the roster's order
    standings: list[Standing]
    leaders: list[Standing]
    followers: list[Standing]  # as many as the bar has room for
    summary: str
    has_chips: bool
    has_faults: bool
    least_games: int  # where it ranks by average
    adjustments: list[ShownAdjustment]
    terms: str  # the rules that the results follow
    unexplained: list[int]  # the games that do not say who took the tobi
    chart: ShownChart | None
    charted: list[Standing]
    text: str


def shown_sheet(sheet: Sheet, tally: Tally, rules: Rules, say: Wording) -> ShownSheet:
    t = say.t.sheet
    is_club = len(sheet.names) > MOST_COLUMNS or bool(sheet.least_games)
    in_games = decimals_for([result.total for game in tally.games for result in game.results.values()])
    in_totals = max(in_games, decimals_for(total.points for total in tally.totals))
    labelled = zip(tally.totals, sheet.names, told_apart(sheet.names), strict=True)
    columns = [_standing(total, name, label, tally, in_totals, say) for total, name, label in labelled]
    listed = [total for total in tally.standings if total.has_record or tally.period == SEASON]
    standings = [columns[total.player] for total in listed]
    ranked = [each for each in standings if each.rank]
    leaders = [each for each in ranked if each.rank == 1]
    charted = ranked[:MOST_COLUMNS] if is_club else [each for each in columns if each.games]
    history = tally.running_totals([each.player for each in charted])
    games = sum(not game.row.is_disputed for game in tally.games)
    size = (t.size_of_one if games == 1 else t.size).format(games=games, players=len(standings))
    period = slot_in_words(Slot(*tally.period), say)
    heading = " ".join(filter(None, [isolated(sheet.title) or say.t.page.sheet, period, size]))
    return ShownSheet(
        is_club=is_club,
        size=size,
        title=isolated(sheet.title) or _roll_call(sheet, say),
        period=period,
        lines=[_line(game, None if is_club else len(sheet.names), in_games, say) for game in tally.games],
        columns=columns,
        standings=standings,
        leaders=leaders,
        followers=ranked[len(leaders) : MOST_COLUMNS],
        summary=t.gap.join([size, *(f"{isolated(each.name)} {each.merit}" for each in leaders[:1])]),
        has_chips=any(total.chips for total in tally.totals),
        has_faults=tally.has_faults,
        least_games=tally.least_games,
        adjustments=shown_adjustments(tally.adjustments, sheet, say),
        terms=_terms(rules, say),
        unexplained=[game.number for game in tally.games if unexplained_busts(game.row, rules)],
        chart=shown_chart(history) if charted and len(history) > 1 else None,
        charted=charted,
        text="\n".join([heading, *(_in_words(each, is_club, say) for each in standings if each.total)]),
    )


def shown_chart(history: list[tuple[int, ...]]) -> ShownChart:
    drawn = chart(history)
    return ShownChart(chart=drawn, grid=[(thousands(points, 0), height) for points, height in drawn.grid])


def shown_adjustments(adjustments: Sequence[Adjustment], sheet: Sheet, say: Wording) -> list[ShownAdjustment]:
    def why(each: Adjustment) -> str:
        parts = [isolated(each.reason), day_in_words(each.day, say) if each.day else ""]
        return str(say.t.sheet.gap.join(filter(None, parts)))

    return [ShownAdjustment(sheet.names[each.player], thousands(each.points), why(each)) for each in adjustments]


def period_choices(sheet: Sheet, chosen: Period, say: Wording) -> list[tuple[str, str, bool]]:
    """Each period's value, its words, and whether it is chosen; none where there is only the season."""
    slots = {period: Slot(*period) for period in [SEASON, *periods(sheet), chosen]}
    choices = [(format_slot(at), slot_in_words(at, say) or say.t.sheet.all, p == chosen) for p, at in slots.items()]
    return choices if len(choices) > 1 else []


def _roll_call(sheet: Sheet, say: Wording) -> str:
    t, others = say.t.sheet, len(sheet.names) - MOST_COLUMNS
    return str(t.between.join(map(isolated, sheet.names[:MOST_COLUMNS])) + (t.and_more.format(others) * (others > 0)))


def _terms(rules: Rules, say: Wording) -> str:
    in_use = [rule for rule in _NAMED_IF_SET if rule.value(rules) not in (0, Rounding.NONE)]
    return capitalised(say.rules.phrases(rules, [*_ALWAYS_NAMED, *in_use]))


def _standing(total: Total, name: str, label: str, tally: Tally, decimals: int, say: Wording) -> Standing:
    average, points = total.average_place, thousands(total.points, decimals) if total.has_record else ""
    per_game = thousands(float(total.average), 2) if tally.least_games and total.games else ""
    return Standing(
        player=total.player,
        name=name,
        label=label,
        rank=total.rank,
        total=points,
        merit=per_game if tally.least_games else points,
        style="negative" if total.points < 0 else "",
        games=total.games,
        average=f"{average:.2f}" if average else "",
        places=total.places,
        chips=say.signed(total.chips),
        adjusted=thousands(sum(each.points for each in total.adjusted), decimals) if total.adjusted else "",
    )


def _line(game: Game, columns: int | None, decimals: int, say: Wording) -> Line:
    row, cells = game.row, {}
    for player, score in zip(row.players, row.finish.scores, strict=True):
        if result := game.results.get(player):
            style = "first" if result.place == 1 else "negative" if result.total < 0 else ""
            written = say.t.sheet.rank.format(result.place) if row.after_uma else say.number(result.score)
            if result.tobi or result.yakitori or result.penalty:
                written += _marks(result, say)
            cells[player] = Cell(player, thousands(result.total, decimals), written, style)
        else:
            cells[player] = Cell(player, "", thousands(score) if row.after_uma else say.number(score), "")
    order = range(columns) if columns else sorted(game.results, key=lambda each: game.results[each].place) or cells
    return Line(
        number=game.number,
        name=game_in_words(game.number, row, say),
        label=f"{row.slot.round}-{row.slot.table}" if row.slot.round and row.slot.table else str(game.number),
        day=day_in_words(row.slot.day, say) if row.slot.day else "",
        cells=[cells.get(player) for player in order],
        is_faulty=not game.counts,
    )


def _marks(result: Result, say: Wording) -> str:
    parts = {"tobi": result.tobi, "yakitori": result.yakitori, "penalty": result.penalty}
    return "".join(f" {say.t.sheet.mark[name]}" for name, points in parts.items() if points < 0)


def _in_words(standing: Standing, is_club: bool, say: Wording) -> str:
    t = say.t.sheet
    words = [t.rank.format(standing.rank) if standing.rank else "–", isolated(standing.name), standing.total]
    if standing.merit not in ("", standing.total):
        words.append(t.text_per_game.format(standing.merit))
    if is_club and standing.games:
        words.append(t.text_games.format(games=standing.games, average=standing.average))
    if standing.chips != "0":
        words.append(t.text_chips.format(standing.chips))
    if standing.adjusted:
        words.append(t.text_adjusted.format(standing.adjusted))
    return " ".join(words)
