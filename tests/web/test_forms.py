"""The forms behave as WTForms forms do, and queries are read as they really arrive."""

import pytest
from werkzeug.datastructures import MultiDict

from app.forms.query import read_query
from app.forms.score import ScoreForm
from app.scoring.value import Size
from app.web.fragments import fixed
from app.web.links import Links


def test_bad_values_are_errors_of_their_fields():
    form = ScoreForm(MultiDict({"fu": "banana", "han": "-3", "honba": "100", "oya": "1"}))
    assert form.problems
    reasons = {name: [each.reason for each in errors] for name, errors in form.errors.items()}
    assert reasons == {"fu": ["bad_fu"], "han": ["bad_han"], "honba": ["out_of_range"]}
    assert (form.honba.text, form.honba.data, form.oya.data) == ("100", 0, True)


def test_a_good_query_validates():
    form = ScoreForm(MultiDict([("han", "３翻"), ("han", "3"), ("oya", "0"), ("fu", "")]))
    assert (form.problems, form.errors) == ([], {})
    assert (form.han.data, form.oya.data, form.fu.data) == (Size(han=3), False, 30)


def test_two_different_values_are_refused(api):
    assert api("score?han=3&han=4")["error"]["field"] == api("score?han=3&HAN=4")["error"]["field"] == "han"


@pytest.mark.parametrize(
    "query",
    [
        "rule=jpml&amp;fu=30&amp;han=4",
        "rule=jpml&amp;amp;fu=30&AMP;han=4",
        "rule=jpml&amp%3Bfu=30&amp%3bhan=4",
        "rule=jpml\\u0026fu=30\\u0026han=4",
        "Rule=JPML&Fu=30&%EF%BD%88an=4",
        "rule=jpml&%20fu=30&han+=4",
        "?rule=jpml&fu=30&han=4",
        "rule%3Djpml%26fu%3D30%26han%3D4",
        "rule%3Djpml%26fu%3D30%26han%3D4=",
        "rule%253Djpml%2526fu%253D30%2526han%253D4",
        "rule=jpml&fu%3D30%26han%3D4",
        "rule%EF%BC%9Djpml%EF%BC%86fu%EF%BC%9D30%EF%BC%86han%EF%BC%9D4",
    ],
)
def test_a_query_that_was_mangled_on_its_way(query):
    assert {key: text.lower() for key, text in read_query(query).items()} == {"rule": "jpml", "fu": "30", "han": "4"}


@pytest.mark.parametrize("query", ["rule=jpml%26han%3D4", "rule=jpml;han=4", "rule=jpml?han=4"])
def test_a_query_that_cannot_be_untangled_is_refused(api, query):
    assert api(f"score?{query}")["error"]["field"] == "rule"


def test_a_value_keeps_what_looks_like_a_query():
    assert read_query("p1=a%26amp%3Bb%3D1")["p1"] == "a&amp;b=1"


@pytest.mark.parametrize(
    ("address", "meant"),
    [
        ("/mahjong/hand/?hand=1m", "/mahjong/hand?hand=1m"),
        ("/mahjong/guide/fu/", "/mahjong/guide/fu"),
        ("/mahjong/api/score/?han=2", "/mahjong/api/score?han=2"),
        ("/mahjong/%3Frule%3Djpml%26han%3D4", "/mahjong/?rule=jpml&han=4"),
    ],
)
def test_a_mangled_path_redirects(client, address, meant):
    reply = client.get(address)
    assert (reply.status_code, reply.location) == (308, meant)


def test_a_remembered_fragment_cannot_be_keyed_by_typed_text():
    calls = []

    def macro(links, *choices):
        calls.append(links.house_rules)
        return ""

    plain, typed = Links("", "wrc"), Links("", "wrc", (("start", "12300"),))
    for links in (plain, plain, typed, typed):
        fixed(macro, links, "hand")
    assert calls == [(), typed.house_rules, typed.house_rules]
    with pytest.raises(TypeError):
        fixed(macro, plain, "anything else")
