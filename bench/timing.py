"""Timing rows of jobs against each other in one run."""

import gc
from collections.abc import Callable, Mapping, Sequence
from time import process_time

ROUNDS = 15  # the rows take turns, so that a busy moment on the machine falls on all of them

Job = Callable[[], object]


def seconds_each(rows: Mapping[str, Sequence[Job]], warm_up: float = 0.0) -> dict[str, float]:
    """Processor time for a job of each row. Every job runs once, and the first share of them is not counted."""
    timed = {}
    for name, jobs in rows.items():
        first = int(len(jobs) * warm_up)
        for job in jobs[:first]:
            job()
        timed[name] = jobs[first:]
    gc.freeze()  # or a full collection of the benchmark's own inputs would fall on one row
    totals = dict.fromkeys(rows, 0.0)
    for turn in range(ROUNDS):
        for name, jobs in timed.items():
            batch = jobs[turn::ROUNDS]
            start = process_time()
            for job in batch:
                job()
            totals[name] += process_time() - start
    return {name: totals[name] / len(jobs) for name, jobs in timed.items()}
