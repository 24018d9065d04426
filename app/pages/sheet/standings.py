"""A score sheet's figures as they are shown: its table or standings, its chart, and its text for a chat."""

from typing import NamedTuple

from app.forms.names import isolated
from app.game.results import THOUSAND, Result
from app.present.chart import Chart, chart
from app.present.wording import Wording, capitalised
from app.scoring.rulebook import RULES
from app.scoring.rules import Rounding, Rules
from app.sheet.model import Sheet
from app.sheet.row import unexplained_busts
from app.sheet.tally import Game, Tally, Total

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
    cells: list[Cell | None]  # a column for each player; under standings, the game's players by place
    is_faulty: bool


class Standing(NamedTuple):
    player: int
    name: str
    rank: int | None
    total: str
    style: str
    games: int
    average: str
    places: tuple[int, ...]
    chips: str


class ShownSheet(NamedTuple):
    is_club: bool
    size: str  # 3戦・5人
    title: str
    lines: list[Line]
    columns: list[Standing]  # in the roster's order
    standings: list[Standing]
    leaders: list[Standing]
    followers: list[Standing]  # as many as the bar has room for
    summary: str
    has_chips: bool
    has_faults: bool
    next_game: int
    terms: str  # the rules that the results follow
    grid: list[tuple[str, int]]  # the chart's labels, and their heights
    unexplained: list[int]  # the games that do not say who took the tobi
    chart: Chart | None
    charted: list[Standing]
    text: str


def signed(points: int, decimals: int = 1) -> str:
    """In thousands: +45.3"""
    return f"{points / THOUSAND:+.{decimals}f}".replace("-", "−") if points else f"{0:.{decimals}f}"


def shown_sheet(sheet: Sheet, tally: Tally, rules: Rules, say: Wording) -> ShownSheet:
    t = say.t.sheet
    is_club = len(sheet.names) > MOST_COLUMNS
    in_games = decimals_for([result.total for game in tally.games for result in game.results.values()])
    in_totals = max(in_games, decimals_for([total.chip_points for total in tally.totals]))
    columns = [_standing(total, sheet, in_totals, say) for total in tally.totals]
    standings = [columns[total.player] for total in tally.standings]
    ranked = [each for each in standings if each.rank]
    leaders = [each for each in ranked if each.rank == 1]
    charted = ranked[:MOST_COLUMNS] if is_club else [each for each in columns if each.games]
    size = (t.size_of_one if len(sheet.rows) == 1 else t.size).format(games=len(sheet.rows), players=len(sheet.names))
    names = [isolated(name) for name in sheet.names[:MOST_COLUMNS]]
    played = any(each.games for each in charted)
    running = chart(tally.running_totals([each.player for each in charted])) if played else None
    return ShownSheet(
        is_club=is_club,
        size=size,
        title=t.between.join(names) + (t.and_more.format(len(sheet.names) - len(names)) if is_club else ""),
        lines=[_line(game, None if is_club else len(sheet.names), in_games, say) for game in tally.games],
        columns=columns,
        standings=standings,
        leaders=leaders,
        followers=ranked[len(leaders) : MOST_COLUMNS],
        summary=t.gap.join([size, *(f"{isolated(each.name)} {each.total}" for each in leaders[:1])]),
        has_chips=any(sheet.chips),
        has_faults=tally.has_faults,
        next_game=len(sheet.rows) + 1,
        terms=_terms(rules, say),
        grid=[(signed(points, 0), height) for points, height in running.grid] if running else [],
        unexplained=[game.number for game in tally.games if rules.tobi and unexplained_busts(game.row, rules)],
        chart=running,
        charted=charted,
        text="\n".join([f"{say.t.page.sheet} {size}", *(_in_words(each, is_club, say) for each in ranked)]),
    )


def decimals_for(all_points: list[int]) -> int:
    """As few as show every figure exactly."""
    return next(decimals for decimals, unit in enumerate((1000, 100, 10, 1)) if not any(p % unit for p in all_points))


def _terms(rules: Rules, say: Wording) -> str:
    in_use = [rule for rule in _NAMED_IF_SET if rule.value(rules) not in (0, Rounding.NONE)]
    return capitalised(say.rules.phrases(rules, [*_ALWAYS_NAMED, *in_use]))


def _standing(total: Total, sheet: Sheet, decimals: int, say: Wording) -> Standing:
    average = total.average_place
    return Standing(
        player=total.player,
        name=sheet.names[total.player],
        rank=total.rank,
        total=signed(total.points, decimals) if total.rank else "",
        style="negative" if total.points < 0 else "",
        games=total.games,
        average=f"{average:.2f}" if average else "",
        places=total.places,
        chips=say.signed(total.chips),
    )


def _line(game: Game, columns: int | None, decimals: int, say: Wording) -> Line:
    cells = {}
    for player, score in zip(game.row.players, game.row.finish.scores, strict=True):
        if result := game.results.get(player):
            style = "first" if result.place == 1 else "negative" if result.total < 0 else ""
            written = say.number(result.score) + _marks(result, say)
            cells[player] = Cell(player, signed(result.total, decimals), written, style)
        else:
            cells[player] = Cell(player, "", say.number(score), "")
    order = range(columns) if columns else sorted(game.results, key=lambda each: game.results[each].place) or cells
    return Line(number=game.number, cells=[cells.get(player) for player in order], is_faulty=bool(game.fault))


def _marks(result: Result, say: Wording) -> str:
    if not (result.tobi or result.yakitori or result.penalty):
        return ""
    parts = {"tobi": result.tobi, "yakitori": result.yakitori, "penalty": result.penalty}
    return "".join(f" {say.t.sheet.mark[name]}" for name, points in parts.items() if points < 0)


def _in_words(standing: Standing, is_club: bool, say: Wording) -> str:
    t = say.t.sheet
    words = [t.rank.format(standing.rank), isolated(standing.name), standing.total]
    if is_club and standing.games:
        words.append(t.text_games.format(games=standing.games, average=standing.average))
    if standing.chips != "0":
        words.append(t.text_chips.format(standing.chips))
    return " ".join(words)
