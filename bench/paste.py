"""The slowest of many hostile pastes and query values: python -m bench.paste"""

from collections.abc import Iterator
from random import Random
from time import process_time

from app.factory import create_app
from app.pages.sheet.paste.forms import MOST_PASTED
from app.web.http import MAX_QUERY_BYTES

_ROSTER = "&".join(f"p=P+{number}" for number in range(64))
_PIECES = [
    *(
        "a",
        "名",
        "ー",
        "1",
        "412",
        "25,000",
        "+51.2",
        "(-1.0)",
        "(",
        "P 1",
        "Game 1",
        "東",
        "2027/1/8",
        "1位",
        "🥇",
        "Name",
    ),
    *("-", ".", ":", "|", '"', "\u0301", "\u0316", "\ufdfa", "/sheet?", "p=", "&", "&amp;", "http://"),
    *(" ", " ", ",", ",", "\t", "\n", "\n"),
]
_FIELDS = {
    "": ("han", "fu", "rule", "honba", "uma", "do"),
    "hand": ("hand", "win", "dora"),
    "game": ("p1", "h", "sheet", "call"),
    "sheet": ("p", "g", "title", "adj", "chips", "score1", "undo-to"),
    "practice": ("answer",),
    "rules": ("uma", "start"),
}
_FUZZED = 400


def _marks(length: int) -> str:
    """Normalising sorts them, in a time that goes by the square of their number."""
    return "a " + "\u0301" * (length // 2) + "\u0316" * (length // 2) + " b 1"


def _pastes() -> Iterator[str]:
    yield _marks(MOST_PASTED - 20)
    games = [f"{number},{300 + number},250,250,{200 - number}" for number in range(300)]
    yield "\n".join(["Game,P 1,P 2,P 3,P 4", *games])
    dice = Random(1)
    for _ in range(_FUZZED):
        pattern = "".join(dice.choices(_PIECES, k=dice.randint(1, 8)))
        line = pattern * dice.choice((1, 4, 15, 60, 300, MOST_PASTED))
        yield (f"{line[:MOST_PASTED]}\n" * dice.choice((1, 90, 300, 1800)))[:MOST_PASTED]


def _requests() -> Iterator[tuple[str, str, dict[str, str] | None]]:
    for text in _pastes():
        yield repr(text[:24]), f"/mahjong/sheet?{_ROSTER}", {"add": text, "review": "1"}
    marks = _marks(MAX_QUERY_BYTES // len("%CC%81") - 20)
    yield "marks as a key", f"/mahjong/?{marks}=1", None
    for page, keys in _FIELDS.items():
        for key in keys:
            yield f"marks in {page}?{key}", f"/mahjong/{page}?{key}={marks}", None


def report() -> None:
    client = create_app().test_client()
    client.post("/mahjong/sheet", data={"add": "a,b"})  # compiles the templates
    timed = []
    for name, address, form in _requests():
        start = process_time()
        reply = client.post(address, data=form) if form else client.get(address)
        timed.append((process_time() - start, reply.status_code, name))
    print(f"Pastes and fields: {len(timed)} requests, {sum(status >= 500 for _, status, _ in timed)} failures")
    for seconds, status, name in [*timed[:2], *sorted(timed, reverse=True)[:8]]:
        print(f"{seconds * 1000:6.0f} ms  {status}  {name}")


if __name__ == "__main__":
    report()
