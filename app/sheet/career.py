"""One player's record on a sheet."""

from collections import defaultdict
from typing import NamedTuple

from app.sheet.tally import Game, Tally


class Rivalry(NamedTuple):
    opponent: int
    games: int
    above: int  # how often the player finished above them
    below: int
    lead: int  # the player's results less theirs, in those games


class Career(NamedTuple):
    games: tuple[Game, ...]  # in order of play
    course: tuple[int, ...]  # the total at the start and after each of them
    best: Game | None
    worst: Game | None
    rivalries: tuple[Rivalry, ...]  # the most met first


def career(counted: Tally, player: int) -> Career:
    games = sorted((game for game in counted.games if game.counts and player in game.results), key=lambda g: g.turn)
    course = [0]
    met = defaultdict(list)
    for game in games:
        course.append(course[-1] + game.results[player].total)
        for opponent in game.results.keys() - {player}:
            met[opponent].append((game.results[player], game.results[opponent]))
    rivalries = [
        Rivalry(
            opponent=opponent,
            games=len(pairs),
            above=sum(own.place < theirs.place for own, theirs in pairs),
            below=sum(own.place > theirs.place for own, theirs in pairs),
            lead=sum(own.total - theirs.total for own, theirs in pairs),
        )
        for opponent, pairs in sorted(met.items())
    ]
    by_result = sorted(games, key=lambda game: game.results[player].total)
    return Career(
        games=tuple(games),
        course=tuple(course),
        best=by_result[-1] if games else None,
        worst=by_result[0] if games else None,
        rivalries=tuple(sorted(rivalries, key=lambda each: -each.games)),
    )
