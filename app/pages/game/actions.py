"""The scoreboard's buttons. Each gives the address that it leads to, or None if it is no button of that screen."""

from dataclasses import replace

from app.game.board import Game
from app.game.calls import size_said
from app.game.claim import Claim
from app.game.counting import Source, Tiles, as_won
from app.game.draft import Draft, entering
from app.game.entry import Entry, entry_of, using
from app.pages.game.entry_forms import SLOTS, EntryForms, ReturnForm
from app.pages.game.forms import Setup
from app.pages.game.last_hand import waits_address
from app.pages.game.scoreboard import Scoreboard
from app.pages.game.words import display_names
from app.scoring.calculator import Conditions, Shape
from app.scoring.hand.model import Hand, Situation, Wind
from app.scoring.payment import Win
from app.scoring.value import Size
from app.web.sheet_handover import SheetLink
from app.web.win_handover import LEAVE, USE, way_out


def after_board_action(board: Scoreboard) -> str | None:
    game, action = board.game, board.visit.action
    editable = game.records[: board.course.first_unplayed]
    for number, record in enumerate(editable, 1):
        if action == f"edit-{number}":
            return _showing(board, entry_of(record, number, board.course.before(number), board.visit.rules))
    for player in range(board.visit.rules.players):
        if action == f"waits-{player + 1}":
            return waits_address(board, player)
    match action:
        case "undo":
            return board.address(game.undoing() if game.records else game)
        case "restore" if game.removals:
            return board.address(game.restoring())
        case "end" | "resume":
            return board.address(replace(game, ended=action == "end"))
        case "setup":
            return board.address(screen=(("setup", Setup.CHANGE),))
    return None


def after_entry_action(board: Scoreboard, draft: Draft, forms: EntryForms) -> str | None:
    game, entry, action = board.game, draft.entry, board.visit.action
    if action == "record" and draft.step:
        record = draft.step.record
        return board.address(game.replacing(entry.replaces, record) if entry.replaces else game.adding(record))
    if action == "delete" and entry.replaces:
        return board.address(game.removing(entry.replaces))
    if action == "record" or action.endswith(("-up", "-down")):  # the screen says what is still to be chosen
        return board.address(screen=forms.query)
    if action in (USE, LEAVE):
        return _showing(board, _brought_back(board, draft))
    verb, _, target = action.partition("-")
    slot = SLOTS.get(f"{target}-", len(SLOTS))
    if slot >= len(entry.winners):
        return None
    claim = entry.claims[slot]
    match verb:
        case "han":
            return _showing(board, entry.with_claim(slot, claim.in_han()))
        case "call":
            return _showing(board, entry.with_claim(slot, claim._replace(by_han=False)))
        case "count" | "tiles":
            win = entry.situation(claim, draft.before, board.visit.rules)
            waiting = board.state.showing(*forms.query, ("slot", f"{target}-")).address
            return way_out(board.visit.links, _tiles(claim, win) if verb == "tiles" else _sets(claim, win), waiting)
    return None


def _showing(board: Scoreboard, entry: Entry) -> str:
    return board.address(entering(board.game, entry), EntryForms().show(entry).query)


def _tiles(claim: Claim, win: Situation) -> Source:
    return as_won(claim.source if isinstance(claim.source, Tiles) else Tiles(Hand(()), win), win)


def _sets(claim: Claim, win: Situation) -> Source:
    held = claim.source.fu if isinstance(claim.source, Conditions) else None
    size = size_said(claim.said) or Size(han=1)
    return Conditions(
        fu=held if isinstance(held, Shape) else Shape(),
        han=size.han,
        yakuman=size.yakuman,
        win=Win(dealer=win.seat is Wind.E, tsumo=win.tsumo, honba=win.honba, sticks=win.sticks),
    )


def _brought_back(board: Scoreboard, draft: Draft) -> Entry:
    form, entry = ReturnForm(board.visit.args), draft.entry
    slot, source = form.slot.data, form.counted.data
    if source is None or slot >= len(entry.winners):
        return entry
    if board.visit.action == USE:
        return using(entry, slot, source, draft.before, board.visit.rules)
    return entry.with_claim(slot, entry.claims[slot].remembering(source))


def after_setup_action(board: Scoreboard, setup: Setup) -> str | None:
    game, action, players = board.game, board.visit.action, board.visit.rules.players
    screen = (("setup", setup),)
    if action == "save":
        return board.address()
    if action in ("honba-up", "honba-down", "sticks-up", "sticks-down"):
        board.position.step(action)
        return board.address(replace(game, position=board.position.read(players)), screen)
    order = _seat_orders(players).get(action)
    if order is None:
        return None
    return replace(board, game=_named(board).reseating(order), sheet=_reseated(board.sheet, order)).address(
        screen=screen
    )


def _reseated(sheet: SheetLink, order: tuple[int, ...]) -> SheetLink:
    """Each player stays who they are on the sheet, whatever they are called by then."""
    origin = sheet.origin
    if origin is None or len(origin.seats) != len(order):
        return sheet
    return sheet._replace(origin=origin._replace(seats=tuple(origin.seats[player] for player in order)))


def _seat_orders(players: int) -> dict[str, tuple[int, ...]]:
    seats = tuple(range(players))
    swaps = {f"swap-{seat}": (*seats[: seat - 1], seat, seat - 1, *seats[seat + 1 :]) for seat in seats[1:]}
    return swaps | {"rotate": (*seats[1:], 0)}


def _named(board: Scoreboard) -> Game:
    """Once they have played, those without a name of their own take along the one that they went by."""
    game = board.game
    return replace(game, names=display_names(game.names, board.visit.say)) if game.records else game
