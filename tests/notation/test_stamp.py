import pytest

from app.notation.stamp import Stamp, parse_stamp
from app.scoring.refusal import Refusal


def after(*contents):
    stamp = Stamp("abcdefgh")
    for content in contents:
        stamp = stamp.following(content)
    return stamp


def test_only_a_change_raises_the_revision():
    assert after("a", "a", "b", "b") == after("a", "b")
    assert [after(*contents).number for contents in ("", "a", "ab", "aba")] == [0, 1, 2, 3]


def test_copies_that_went_two_ways_keep_the_marks_of_their_past():
    ours, theirs = after("a", "b", "d"), after("a", "c", "d")
    assert ours.marks[:4] == theirs.marks[:4] == after("a").marks[:4]
    assert ours.marks[4:8] != theirs.marks[4:8]


@pytest.mark.parametrize("changes", [0, 1, 2, 11, 12, 13, 120])
def test_a_revision_is_read_whole_or_not_at_all(changes):
    stamp = after(*map(str, range(changes)))
    assert parse_stamp(stamp.id, stamp.revision) == stamp
    assert len(stamp.marks) <= 50
    for length in range(len(stamp.revision)):
        with pytest.raises(Refusal):
            parse_stamp(stamp.id, stamp.revision[:length])
