"""Reading and making the stamp of a game or a sheet."""

from secrets import token_bytes

from flask import Response, after_this_request, request

from app.forms.fields import QueryField, QueryForm
from app.forms.query import Args, Query, read_query
from app.notation.stamp import ID, Stamp, id_from, parse_stamp
from app.notation.text import clean
from app.web.visit import Visit


class StampForm(QueryForm):
    """Its one problem is `cut_short`. An `id` that is not of our making is someone else's key, and is passed over."""

    id = QueryField[str](clean, default="")
    rev = QueryField[str](clean, default="")
    stamp: Stamp | None = None

    def check_together(self) -> None:
        self.id.errors, self.rev.errors = [], []
        self.stamp = parse_stamp(self.id.data, self.rev.data) if ID.fullmatch(self.id.data) else None


def new_stamp() -> Stamp:
    """For a game or a sheet that starts now. The same request starts another, so no cache may keep its reply."""

    @after_this_request
    def never_store(response: Response) -> Response:
        response.headers["Cache-Control"] = "no-store"
        return response

    return Stamp(id_from(token_bytes(16)))


def stamp_for(visit: Visit, shared: Query, given: Stamp | None) -> Stamp:
    """The stamp of this state. An address that came without one gets the same at every visit."""
    content = visit.kept(shared)
    return (given or Stamp(id_from(content.encode()))).following(content)


def before_the_cut() -> Args:
    """What is left of a link that was cut short, but for its last value, which may be only part of one.

    It has no stamp, so that it cannot pass for a later revision of the whole.
    """
    whole_pairs = request.query_string.decode(errors="replace").rpartition("&")[0]
    left = read_query(whole_pairs).copy()
    left.poplist("id")
    return left
