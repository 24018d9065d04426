"""Every test of the interface runs on SQLite, and on two real servers that share a PostgreSQL."""

import os
from contextlib import ExitStack

import pytest

from tests.live.postgresql import PROGRAMS, Cluster, cluster
from tests.live.site import Site
from tests.serving import serving


@pytest.fixture(scope="session")
def postgresql() -> Cluster:
    if not PROGRAMS:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Debian's postgresql is not installed")
    with cluster() as started:
        yield started


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def new_database(request, tmp_path_factory):
    """Makes an empty database, and gives its URL."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgresql").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('live')}/made/on/first/use.sqlite"


@pytest.fixture(scope="module")
def site(new_database):
    url = new_database()
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(FUHAN_DATABASE=url)) for _ in range(1 if "sqlite" in url else 2)]
        yield Site(*servers, database=url)
