"""The slowest draws within the limits: python -m bench.seating"""

from time import process_time

from app.sheet.model import MOST_PLAYERS
from app.sheet.seating import MOST_ROUNDS, draw


def report() -> None:
    """Every number of players at both sizes of table: drawn whole, and again after a round and a leaver."""
    timed = []
    for seats in (3, 4):
        for players in range(seats + 1, MOST_PLAYERS + 1):
            for rounds in (4, 8, MOST_ROUNDS):
                size = f"{players} players, {rounds} rounds, tables of {seats}"
                start = process_time()
                drawn = draw(range(players), rounds, seats=seats)
                middle = process_time()
                draw(range(players - 1), rounds - 1, seats=seats, played=drawn[:1])
                timed += [(middle - start, size), (process_time() - middle, f"{size}, redrawn")]
    print(f"Seating: the slowest of {len(timed)} draws")
    for seconds, size in sorted(timed, reverse=True)[:3]:
        print(f"{seconds * 1000:5.0f} ms  {size}")


if __name__ == "__main__":
    report()
