"""The photo page, from the hand page and back to it."""

from base64 import b64encode
from urllib.parse import parse_qsl, urlsplit

from tests.photo.drawing import saved, table

OPEN = "23405m67s 8s 7'77z _22p_"
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))], "photo"));
  document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
}"""


def drop(tab, content):
    tab.evaluate(DROP, b64encode(content).decode())


def query(address):
    return dict(parse_qsl(urlsplit(address).query))


def upload(content):
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content}


def test_a_dropped_photo_is_corrected_and_then_scored(open_tab):
    tab = open_tab("hand?rule=tenhou&seat=W")
    tab.tap("#camera")
    tab.wait_for("#take")
    drop(tab, saved(table(OPEN)))
    tab.wait_for("#confirm")
    tab.tap(".slot:nth-child(1) > button")
    tab.tap('#every [value="5m"]')
    tab.tap(".slot:nth-child(6) > button")
    tab.tap("#make-won")
    drop(tab, b"no picture")
    tab.wait_for("#photo-error", "JPEG")
    tab.tap("#score")
    tab.wait_for("#answer")
    expected = {"rule": "tenhou", "seat": "W", "hand": "34055m78s.pon777z.ankan2222p", "win": "6s"}
    assert expected.items() <= query(tab.url).items()


def test_two_taps_frame_another_row(open_tab):
    tab = open_tab("photo")
    drop(tab, saved(table("123456789m1122z 2z", "19p19s")))
    tab.wait_for("#confirm")
    tab.tap("#reframe")
    left, top, width, height = tab.on("#picture image", "(e) => Object.values(e.getBoundingClientRect().toJSON())")[:4]
    tab.tap_at(left + 0.2 * width, top + 0.55 * height)
    tab.tap_at(left + 0.8 * width, top + 0.9 * height)
    tab.wait_for("[data-note=few]", "4")


def test_the_button_opens_the_camera_and_says_when_it_needs_a_signal(open_page):
    page = open_page("photo?lang=en")
    with page.expect_file_chooser() as chooser:
        page.click("#take")
    assert page.get_attribute("#file", "capture") == "environment"
    chooser.value.set_files(upload(saved(table())))
    page.wait_for_selector("text=No hand was found")
    page.context.set_offline(True)
    page.click("#take")
    assert "needs a signal" in page.inner_text("#photo-error")


def test_it_works_without_javascript(open_page):
    page = open_page("photo?honba=2", java_script_enabled=False)
    page.set_input_files("#file", upload(saved(table(OPEN)) + bytes(5_000_000)))
    page.click("#upload .no-js button")
    page.locator("select").first.select_option("5m")
    page.click("#score")
    assert {"hand": "34055m67s.pon777z.ankan2222p", "win": "8s", "honba": "2"}.items() <= query(page.url).items()
