"""Which game or sheet an address is of, and which revision: `id=k3fqx2ab` and `rev=2-7dm2yq4zta`.

A revision is a number and the marks of the latest states, oldest first: four characters for each earlier one, and six
for the present. So a device can tell a copy that follows from its own from one that has gone another way.
"""

import re
from base64 import b32encode
from hashlib import blake2s
from typing import NamedTuple

from app.scoring.refusal import invalid

ID = re.compile("[a-z2-7]{8}")

_EARLIER_KEPT = 11
_EARLIER, _PRESENT = 4, 6  # characters of a mark
_REVISION = re.compile("0|([1-9][0-9]{0,8})-([a-z2-7]+)")


class Stamp(NamedTuple):
    id: str
    number: int = 0  # 0 until it has had a state
    marks: str = ""

    @property
    def revision(self) -> str:
        return f"{self.number}-{self.marks}" if self.number else "0"

    def following(self, content: str) -> "Stamp":
        """Itself while the content is what it marks, or else the next revision. So no change can forget to raise it."""
        mark = _hashed(content.encode())[:_PRESENT]
        if self.marks.endswith(mark):
            return self
        earlier = self.marks[: _EARLIER - _PRESENT][-_EARLIER * _EARLIER_KEPT :]
        return Stamp(self.id, self.number + 1, earlier + mark)


def id_from(seed: bytes) -> str:
    return _hashed(seed)[:8]


def parse_stamp(id: str, revision: str) -> Stamp:
    """The number says how long the marks are, so a revision with its end cut off is never taken for a whole one."""
    match = _REVISION.fullmatch(revision)
    if not match:
        raise invalid("cut_short", "rev")
    number, marks = int(match[1] or 0), match[2] or ""
    length = _EARLIER * min(number - 1, _EARLIER_KEPT) + _PRESENT if number else 0
    if len(marks) != length:
        raise invalid("cut_short", "rev")
    return Stamp(id, number, marks)


def _hashed(content: bytes) -> str:
    return b32encode(blake2s(content, digest_size=5).digest()).decode().lower()
