"""The last hand, player by player: what each needs, what each can afford to deal in, and what a draw would do."""

from typing import NamedTuple

from app.game.calls import Offer
from app.game.comeback import Comeback, Draw, Margin, Way, comebacks, draws, margins
from app.game.course import could_be_last
from app.game.play import with_riichi
from app.game.table import Table
from app.pages.game.scoreboard import Scoreboard
from app.pages.game.words import GameWords
from app.scoring.rules import Wareme
from app.web.table_handover import Seated, to_tiles


class Cell(NamedTuple):
    call: str
    small: str = ""


class Need(NamedTuple):
    place: int
    cells: list[Cell]  # by tsumo, then off each opponent; none where any win at all will do


class Group(NamedTuple):
    number: int
    name: str
    place: int
    opponents: list[str]
    needs: list[Need]
    margins: list[Cell]  # for each opponent; none for the last player


class DrawRow(NamedTuple):
    tenpai: str
    order: list[tuple[int, str]]  # each place with its player, from the top
    goes_on: bool


class LastHand(NamedTuple):
    groups: list[Group]  # from the leader down
    rare: list[str]  # cheaper wins with unusual fu
    draws: list[DrawRow]
    notes: list[str]


def _table_of(board: Scoreboard) -> Table | None:
    """None unless the hand in play could be the last."""
    game, course, rules = board.game, board.course, board.visit.rules
    if not could_be_last(course.state, game.length, rules) or course.refusal or game.ending(course, rules):
        return None
    return Table(
        state=with_riichi(course.state, game.riichi),
        length=game.length,
        rules=rules,
        riichi=game.riichi,
        wareme=None if rules.wareme is Wareme.NONE else game.wareme,
    )


def waits_address(board: Scoreboard, player: int) -> str:
    """The hand page, which then says where each of this player's waits would finish."""
    if not (table := _table_of(board)):
        return board.address()
    seated = Seated(table=table, player=player, names=board.words.short_names)
    return to_tiles(board.visit.links, seated, board.state.address)


def last_hand(board: Scoreboard) -> LastHand | None:
    table, words = _table_of(board), board.words
    if not table:
        return None
    scores = table.state.scores
    by_player = {player: comebacks(table, player) for player in sorted(range(len(scores)), key=lambda p: -scores[p])}
    ways = [(player, each.place, way) for player, found in by_player.items() for each in found for way in each.ways]
    return LastHand(
        groups=[_group(table, player, found, words) for player, found in by_player.items()],
        rare=[_rare(player, place, way.discarder, way.rare, words) for player, place, way in ways if way.rare],
        draws=[_draw(draw, words) for draw in draws(table)],
        notes=_notes(table, words, goes_on=any(way.goes_on for *_, way in ways)),
    )


def _group(table: Table, player: int, found: tuple[Comeback, ...], words: GameWords) -> Group:
    needs = []
    for place, ways in found:
        is_easy = all(way.any_win and not way.goes_on for way in ways)
        needs.append(Need(place, [] if is_easy else [_need(way, words) for way in ways]))
    return Group(
        number=player + 1,
        name=words.short_names[player],
        place=table.sure_place(player, table.state.scores),
        opponents=[words.short_names[other] for other in table.opponents(player)],
        needs=needs,
        margins=[_margin(margin, words) for margin in margins(table, player)],
    )


def _need(way: Way, words: GameWords) -> Cell:
    t = words.say.t.last_hand
    if not way.likely:
        return Cell(t.out_of_reach)
    value, payment, _ = way.likely.cell
    small = "" if way.any_win or value.limit else words.size(value.han, value.fu)
    return Cell(t.any_win if way.any_win else words.call(value, payment), f"{small}†" if way.goes_on else small)


def _margin(margin: Margin, words: GameWords) -> Cell:
    t = words.say.t.last_hand
    if not margin.most:
        return Cell(t.no_deal_in)
    value, payment, _ = margin.most.cell
    return Cell(t.any_deal_in if margin.any_win else words.call(value, payment))


def _draw(draw: Draw, words: GameWords) -> DrawRow:
    names = words.short_names
    order = sorted(zip(draw.places, names, strict=True), key=lambda each: each[0])
    tenpai = words.say.t.say.dot.join(names[player] for player in draw.tenpai)
    return DrawRow(tenpai=tenpai, order=order, goes_on=draw.goes_on)


def _rare(player: int, place: int, discarder: int | None, offer: Offer, words: GameWords) -> str:
    say, t = words.say, words.say.t.last_hand
    source = say.t.option.agari.tsumo if discarder is None else t.ron_from.format(words.name(discarder))
    value, payment, _ = offer.cell
    return str(t.rare_way.format(words.name(player), words.t.place[place], source, say.call(payment), say.size(value)))


def _notes(table: Table, words: GameWords, *, goes_on: bool) -> list[str]:
    rules, t = table.rules, words.say.t.last_hand
    notes = [t.as_called]
    if rules.wareme is not Wareme.NONE:
        notes.append(t.no_wareme_yet if table.wareme is None else t.wareme.format(words.name(table.wareme)))
    if rules.goal:
        notes.append((t.target if rules.extra_wind else t.dealer_target).format(rules.goal))
    return [*notes, t.goes_on] if goes_on else notes
