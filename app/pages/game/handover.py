"""The hand page's and the counter's call, until they use `app.web.win_handover`."""

from app.forms.query import Query, encode
from app.scoring.calculator import Score
from app.web.visit import Visit
from app.web.win_handover import WayBack, _read_source, _way_back


def way_back(visit: Visit, query: Query, score: Score | None, *, fed: int = 0) -> WayBack | None:
    source = _read_source(encode(query)) if "game" in visit.args else None
    return _way_back(visit, source, score is not None) if source else None
