"""The shortcuts in web/compiling.py reach into Jinja, so they are held to what Jinja itself renders."""

import gc
import weakref

import pytest
from jinja2 import Environment, TemplateSyntaxError
from markupsafe import Markup

from app.forms.site import LANGUAGES
from app.pages.guide import ARTICLES, COURSE
from app.scoring.fu import Wait
from app.web import rendering
from tests.browser.test_everyone import PAGES


def stock(ours):
    environment = Environment(
        loader=ours.loader, autoescape=True, undefined=ours.undefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals, environment.filters = ours.globals, ours.filters
    return environment


@pytest.mark.parametrize("language", ["ja", "en"])
def test_stock_jinja_renders_the_same_pages(client, monkeypatch, language):
    # The house rule keeps every remembered fragment out of it.
    addresses = [f"/mahjong/{each}&kazoe=1&lang={language}" for some in PAGES.values() for each in some]
    ours = [client.get(address).text for address in addresses]
    environment = stock(rendering.ENVIRONMENTS[language])
    monkeypatch.setattr(rendering.ENVIRONMENTS, "_made", lambda _: environment)
    for address, html in zip(addresses, ours, strict=True):
        assert client.get(address).text == html, address


@pytest.mark.parametrize(
    "use",
    [
        """{% call box(class=each) %}{{ each }}{{ "%s" % each ~ "<" }}{% endcall %}""",
        "{{ pair(each) }}{{ pair(1, each) }}{{ pair(second=each, first=2) }}{{ pair(*[each, each]) }}",
        """{{ each if each }}{{ "<" if not each }}<p{{ {"title": each if each} | xmlattr }}>""",
    ],
)
def test_the_shortcuts_change_nothing(use):
    source = """{% macro box(class="") %}<p class="{{ class }}">{{ caller() }}</p>{% endmacro %}
        {% macro pair(first, second="&") %}<i>{{ first }}</i>{{ second }}{% endmacro %}
        {% for each in values %}USE{% endfor %}""".replace("USE", use)
    values = ["plain", *"&<>\"'", "", 7, None, Markup("<b>"), Wait.TANKI]
    ours = rendering.ENVIRONMENTS["en"]
    assert ours.from_string(source).render(values=values) == stock(ours).from_string(source).render(values=values)


@pytest.mark.parametrize(
    ("use", "error"),
    [
        ("one(other=1)", TypeError),
        ("one(1, 2)", TypeError),
        ("one(1, only=2)", TypeError),
        ("rows.key", AttributeError),
    ],
)
def test_a_slip_in_a_template_is_an_error(use, error):
    template = rendering.ENVIRONMENTS["en"].from_string("{% macro one(only=0) %}{% endmacro %}{{ " + use + " }}")
    with pytest.raises(error):
        template.render(rows={"key": 1})


def test_a_page_with_macros_of_its_own_lets_go_of_its_values_at_once():
    template = rendering.ENVIRONMENTS["en"].from_string("{% macro own() %}{{ held }}{% endmacro %}{{ own() }}")
    held = {1}
    alive = weakref.ref(held)
    gc.disable()
    try:
        assert template.render(held=held) == "{1}"
        del held
        assert alive() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_template_has_its_text(language):
    environment = rendering.ENVIRONMENTS[language]
    compiled = {name: environment.get_template(name) for name in environment.list_templates()}
    assert compiled.keys() > {"live/game.html", "prose/faq.html"}
    with pytest.raises(TemplateSyntaxError, match="the text has no nothing"):
        environment.from_string("{% if rare %}{{ t.game.nothing }}{% endif %}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_guide_renders(client, language):
    guides = [*ARTICLES.values(), *COURSE.values()]
    assert {client.get(f"{page.path}?lang={language}").status_code for page in guides} == {200}
