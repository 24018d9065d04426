"""What is asked of every page: nothing for axe-core to find, and the same layout in every engine."""

from importlib.resources import files

_AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
_RUN_AXE = """async (rules) => {
  const options = { resultTypes: ["violations"], preload: false, rules: { "target-size": { enabled: true } } };
  if (rules.length) options.runOnly = rules;
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}"""
# Inline boxes are left out, since where a line breaks is up to the engine.
_BOXES = """() => [...document.querySelectorAll("body :is([id], a, button, input, select, label, summary, table)")]
  .filter((each) => !each.closest("svg"))
  .map((each) => {
    const { x, width, height } = each.getBoundingClientRect();
    const isLaidOut = each.checkVisibility() && getComputedStyle(each).display !== "inline";
    const box = isLaidOut ? [x, width, height].map(Math.round) : null;
    return { name: each.cloneNode().outerHTML.slice(0, 100), box };
  })"""
# The culprit is the innermost element without which the page would fit.
_SIDEWAYS = """() => {
  const excess = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  const pixels = excess();
  if (!pixels) return null;
  const isToBlame = (each) => {
    const { display } = each.style;
    each.style.display = "none";
    const helps = excess() < pixels;
    each.style.display = display;
    return helps;
  };
  const blame = (each) => {
    const child = [...each.children].find(isToBlame);
    return child ? blame(child) : each;
  };
  return `the page scrolls ${pixels} px sideways, for ${blame(document.body).outerHTML.slice(0, 160)}`;
}"""
_SLACK_PX, _SLACK_SHARE = 8, 0.15


def axe_findings(tab, *only_rules):
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(f"() => {{ {_AXE}\n }}")
    return tab.evaluate(_RUN_AXE, list(only_rules))


def open_folds(tab):
    tab.evaluate("() => { for (const fold of document.querySelectorAll('details')) fold.open = true; }")


def sideways_scroll(tab):
    """How far the page scrolls sideways and what sticks out, or None."""
    return tab.evaluate(_SIDEWAYS)


def layout_differences(one, other):
    """The elements of one page, open in two tabs, whose left edge, width or height is clearly not the same."""
    differences = []
    for ours, theirs in zip(one.evaluate(_BOXES), other.evaluate(_BOXES), strict=True):
        if ours["box"] and theirs["box"] and not all(map(_is_close, ours["box"], theirs["box"])):
            differences.append(f"{ours['name']}: {ours['box']} in {one.engine}, {theirs['box']} in {other.engine}")
    return differences


def _is_close(one, other):
    return abs(one - other) <= max(_SLACK_PX, _SLACK_SHARE * max(one, other))
