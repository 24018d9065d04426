"""The scoreboard's buttons. Each gives the address that it leads to, or None if it is no button of that screen."""

from dataclasses import replace

from app.game.board import Game
from app.game.calls import size_said
from app.pages.game.draft import Draft
from app.pages.game.entry_forms import entry_query
from app.pages.game.forms import Setup
from app.pages.game.handover import to_counter, to_tiles
from app.pages.game.scoreboard import Scoreboard
from app.pages.game.words import display_names


def after_board_action(board: Scoreboard) -> str | None:
    game, action = board.game, board.visit.action
    editable = game.records[: len(board.course.steps) + 1]
    for number, record in enumerate(editable, 1):
        if action == f"edit-{number}":
            entry = entry_query(record, board.course.before(number), board.visit.rules)
            return board.address(screen=(("edit", number), *entry))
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


def after_entry_action(draft: Draft) -> str | None:
    board = draft.board
    verb, _, target = board.visit.action.partition("-")
    slot = next((slot for slot in draft.winners.values() if slot.player.name == f"{target}-player"), None)
    match verb:
        case "record" if draft.preview:
            record, game = draft.preview.record, board.game
            return board.address(game.replacing(draft.replaces, record) if draft.replaces else game.adding(record))
        case "delete" if draft.replaces:
            return board.address(board.game.removing(draft.replaces))
        case "count" if slot:
            return to_counter(draft, slot)
        case "tiles" if slot:
            return to_tiles(draft, slot)
        case "han" if slot:
            slot.by.data, slot.han.data = True, size_said(slot.call.data) or slot.han.data
        case "call" if slot:
            slot.by.data = False
        case "fix":
            draft.fix.step(board.visit.action)
        case "record":
            pass  # the screen says what is still to be chosen
        case _:
            return None
    return board.address(screen=draft.query)


def after_setup_action(board: Scoreboard, setup: Setup) -> str | None:
    game, action, players = board.game, board.visit.action, board.visit.rules.players
    screen = (("setup", setup),)
    if action == "save":
        return board.address()
    if action in ("honba-up", "honba-down", "sticks-up", "sticks-down"):
        board.position.step(action)
        return board.address(replace(game, position=board.position.position(players)), screen)
    order = _seat_orders(players).get(action)
    return board.address(_named(board).reseating(order), screen) if order else None


def _seat_orders(players: int) -> dict[str, tuple[int, ...]]:
    seats = tuple(range(players))
    swaps = {f"swap-{seat}": (*seats[: seat - 1], seat, seat - 1, *seats[seat + 1 :]) for seat in seats[1:]}
    return swaps | {"rotate": (*seats[1:], 0)}


def _named(board: Scoreboard) -> Game:
    """Once they have played, those without a name of their own take along the one that they went by."""
    game = board.game
    return replace(game, names=display_names(game.names, board.visit.say)) if game.records else game
