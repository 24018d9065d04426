"""The phone's own Share button and share sheet, with a stand-in for `navigator.share`."""

# As a phone's, it refuses unless the tap was a moment ago.
STAND_IN = """() => {
  let tapped = 0;
  addEventListener("click", () => { tapped = performance.now(); }, true);
  navigator.share = async ({ url, files }) => {
    if (performance.now() - tapped > 1000) throw new DOMException("no activation", "NotAllowedError");
    window.sent = url ?? `${files[0].type} ${files[0].size > 1000}`;
  };
  document.documentElement.classList.add("can-share");
}"""


def test_the_browsers_button_sends_what_is_on_screen(open_tab):
    tab = open_tab("").tap('[name="han"][value="4"]')
    canonical = tab.evaluate("document.querySelector('link[rel=canonical]').href")
    assert canonical == f"{tab.site}/mahjong/?rule=mleague&fu=30&han=4&oya=0&agari=ron"


def test_the_share_sheet_gets_the_latest_url(open_tab):
    tab = open_tab("?han=2").tap('[name="han"][value="3"]')
    tab.evaluate(STAND_IN)
    tab.tap("#open-sharing").tap("#sharing [data-share]")
    assert "han=3" in tab.until("window.sent")


def test_a_picture_that_comes_slowly_is_sent_with_one_more_tap(open_tab):
    tab = open_tab("?han=2")
    tab.evaluate(STAND_IN)
    tab.network.delay = 1.2
    tab.tap("#open-sharing").tap("[data-share-picture]").wait_for("#toast", "準備ができました").tap("#toast button")
    assert tab.until("window.sent") == "image/png true"


def test_copy_and_share_are_large_enough_and_their_message_covers_no_control(open_tab):
    tab = open_tab("?han=2")
    assert min(tab.box("#copy").height, tab.box("#open-sharing").height) >= 44
    tab.tap("#copy").wait_for("#toast", "コピーしました")
    covered = """() => {
      const toast = document.getElementById("toast").getBoundingClientRect();
      const isUnder = (box) => box.bottom > toast.top && box.top < toast.bottom && box.right > toast.left
        && box.left < toast.right;
      const controls = [...document.querySelectorAll("a, button:not(#toast *), label")];
      return toast.bottom <= innerHeight && !controls.some((each) => isUnder(each.getBoundingClientRect()));
    }"""
    tab.until(covered)
