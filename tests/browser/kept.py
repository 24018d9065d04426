"""Looking at the games and sheets that a device keeps."""

from urllib.parse import parse_qs, urlsplit

_LINKS = "(list) => [...document.querySelectorAll(`#${list} a`)].map((link) => link.href)"
_ON_DISK = """() => new Promise((resolve) => {
  indexedDB.open("fuhan").onsuccess = ({ target: { result: database } }) => {
    database.transaction("records").objectStore("records").getAll().onsuccess = ({ target }) => resolve(target.result);
    database.close();
  };
})"""


def keys(address):
    return parse_qs(urlsplit(address).query)


def listed(start_page, which="kept-items"):
    """The addresses in the list, the latest first."""
    return start_page.evaluate(_LINKS, which)


def listed_logs(start_page, which="kept-items"):
    """The hands of each game in the list."""
    return sorted(keys(address).get("h", []) for address in listed(start_page, which))


def on_disk(tab):
    return tab.evaluate(_ON_DISK)


def copied_url(tab):
    return tab.evaluate("document.getElementById('share-url').value")


def load_file(tab, text):
    """Gives what the page says of it. Each engine's own file dialog is out of reach."""
    choose = """(text) => {
      const [input, chosen] = [document.getElementById("kept-file"), new DataTransfer()];
      chosen.items.add(new File([text], "fuhan.json"));
      input.files = chosen.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }"""
    tab.evaluate(choose, text)
    return tab.settle().text("#toast")


def save_file(tab):
    """Gives the file's text, in place of a download."""
    catch = """() => {
      URL.createObjectURL = (blob) => { window.saved = blob; return "#"; };
      HTMLAnchorElement.prototype.click = () => {};
    }"""
    tab.evaluate(catch)
    return tab.tap("#kept-save").evaluate("window.saved.text()")
