import re

import pytest

from app.web.bundles import ENTRIES, bundled
from app.web.release import STATIC


@pytest.mark.parametrize("entry", ENTRIES)
def test_an_entry_needs_no_file_but_another_entry(entry):
    script = bundled(entry).decode()
    imported = {name.removeprefix("./../") for name in re.findall(r'^import .*?"(.+?)";', script, re.M | re.S)}
    assert imported <= {"site/site.js"}
    assert re.findall(r"^export (?!const \$).*", script, re.M) == []


def test_no_script_loads_a_second_copy_of_a_bundled_module():
    for name in STATIC:
        if name.startswith("js/"):
            assert "live.js" not in re.findall(r'"[./\w-]*site/([\w-]+\.js)"', bundled(name).decode()), name
