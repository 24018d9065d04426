"""The checks that the other browser tests rely on can fail."""

from tests.browser.checks import axe_findings, layout_differences, sideways_scroll
from tests.browser.tab import PHONE

SPOIL = """() => {
  document.querySelector("#oya-field .options").style.width = "600px";
  document.querySelector("main").append(document.createElement("button"));
}"""


def test_script_errors_and_csp_reports_are_caught(open_tab):
    tab = open_tab("table")
    assert tuple(tab.evaluate("[innerWidth, innerHeight]")) == PHONE
    tab.evaluate("""() => {
      document.body.insertAdjacentHTML("beforeend", "<p style='color: red'></p>");
      document.getElementById("toast").remove();
      document.head.append(Object.assign(document.createElement("script"), {
        type: "module", src: document.querySelector("[src$='site.js']").src + "?again",
      }));
    }""")
    tab.wait_until(lambda: len(tab.network.faults) >= 2, "a fault was missed")
    tab.network.faults.clear()


def test_a_spoilt_page_is_noticed(open_in):
    spoilt, sound = open_in("webkit", "?han=2"), open_in("chromium", "?han=2")
    spoilt.evaluate(SPOIL)
    sound.evaluate("() => document.querySelector('main').append(document.createElement('button'))")
    assert any('name="oya"' in each for each in layout_differences(spoilt, sound))
    assert "px sideways" in sideways_scroll(spoilt)
    assert axe_findings(spoilt, "button-name") == ["button-name: <button></button>"]
