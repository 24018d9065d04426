"""A link's past as its keeper sees it: recent versions, and what the tables have reported."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from app.live.content import READERS, read_sheet
from app.live.context import chosen_language, iso_time
from app.live.reporting import KEEPER, read_report, standing
from app.live.store import Link, Report, Version
from app.pages.sheet.words import scores_in_words, slot_in_words
from app.present.wording import Wording
from app.sheet.arrival import Arrival
from app.sheet.model import Sheet


def recent_versions(link: Link, versions: Sequence[Version]) -> list[dict[str, Any]]:
    """Of a run of versions with one query, the earliest says when it came to be."""
    distinct = [list(run)[-1] for _, run in groupby(versions, key=lambda each: each.query)]
    return [
        {
            "version": each.version,
            "changed": iso_time(each.changed),
            "query": each.query,
            "summary": READERS[link.kind](each.query, chosen_language()).summary,
        }
        for each in distinct
    ]


def reported_games(link: Link, log: Sequence[Report]) -> list[dict[str, Any]]:
    """The latest first."""
    if link.kind != "sheet":
        return []
    live = read_sheet(link.query, chosen_language())
    return [
        {
            "number": report.number,
            "game": report.game,
            "changed": iso_time(report.number * 1000),
            "standing": standing(live, report),
            "summary": in_words(read_report(report.text), live.visit.say),
        }
        for report in reversed(log)
        if report.reporting != KEEPER
    ]


def in_words(game: Arrival, say: Wording) -> str:
    scores = scores_in_words(game.row, Sheet(names=game.names), say)
    slot = game.origin.slot if game.origin else None
    table = [slot_in_words(slot._replace(day=None), say)] if slot and slot.table else []
    return " · ".join([*table, scores])
