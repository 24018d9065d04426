import os

import pytest
from hypothesis import HealthCheck, settings

from app.factory import create_app
from tests.case_files import real_cases

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=300, suppress_health_check=list(HealthCheck)
)
settings.register_profile("fuzz", settings.get_profile("seeded"), derandomize=False, max_examples=20_000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


@pytest.fixture(scope="session")
def app():
    return create_app(TESTING=True)


@pytest.fixture(scope="session")
def client(app):
    return app.test_client()


@pytest.fixture(scope="session")
def api(client):
    """The JSON for a page and query, such as `score?han=4`."""
    return lambda query: client.get(f"/mahjong/api/{query}").json


@pytest.fixture(scope="session")
def real():
    """Reads a set of cases by name. Once the folder is named, a missing file fails the test."""
    if not os.environ.get("FUHAN_CASES"):
        pytest.skip("FUHAN_CASES does not name the folder of real games")
    return real_cases
