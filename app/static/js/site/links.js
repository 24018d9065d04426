// Links that were tapped while a reply was awaited.

/** Its id, or its words; in a grid, whose figures change, its place. */
export function nameOf(link) {
  const cell = link.closest("[data-grid] td");
  if (cell) return `${cell.parentNode.rowIndex} ${cell.cellIndex}`;
  return link.id || `${link.pathname} ${link.textContent} ${link.getAttribute("aria-label")}`;
}

/** A reply may have reused the element that was `tapped` for another link, so it is found again by its name. */
export const linkNamed = (name, tapped) =>
  [tapped, ...document.links].find((each) => each.isConnected && nameOf(each) === name);

/** A menu link carries only the rule set and the language, and the address has the latest of both. No other can. */
export function withoutServer(link, shown) {
  if (!link.closest("header, #failure")) return null;
  const url = new URL(link.hreflang ? location.href : link.href);
  const rule = new URLSearchParams(location.search).get("rule");
  if (link.hreflang) url.searchParams.set("lang", link.hreflang);
  else if (rule && rule !== shown.searchParams.get("rule")) url.searchParams.set("rule", rule);
  return url;
}
