// Where copies come from: the page on screen, another page that is asked, and what was stored or saved earlier.
import { isRevision } from "./lineage.js";
import { KINDS } from "./record.js";

const ID = /^[a-z2-7]{8}$/;
const UNSTAMPED = "0";

export const isUnstamped = ({ rev }) => rev === UNSTAMPED;

/** The game or sheet that a page shows, or null. */
export function shownIn(page) {
  const mark = page.getElementById("kept")?.dataset;
  const { id, rev, kept: query } = page.getElementById("conditions")?.dataset ?? {};
  if (!mark || !id) return null;
  const lines = [];
  for (const line of page.querySelectorAll("[data-kept-line]")) {
    lines[line.dataset.keptLine - 1] = line.dataset.keptText ?? line.textContent.trim().replace(/\s+/g, " ");
  }
  const labels = { lang: mark.lang, title: mark.title, summary: mark.summary, lines: Array.from(lines, textOf) };
  const { kind, view } = mark;
  return { id, kind, rev, query, view, finished: "finished" in mark, ...labels, time: Date.now() };
}

/** The address of a copy in `lang`, or else as this page was asked for. It holds under any path prefix. */
export function addressOf({ kind, query, view }, lang = new URLSearchParams(location.search).get("lang")) {
  const url = new URL(`../../../../${kind}`, import.meta.url);
  url.search = [lang && new URLSearchParams({ lang }), view, query].filter(Boolean).join("&");
  return url.href;
}

/** Asks a query's own page for its stamp, and its labels in this page's language. Null if there is no answer. */
export async function describe({ kind, query }) {
  const address = addressOf({ kind, query: `part=result&${query}` }, document.documentElement.dataset.language);
  const template = document.createElement("template");
  template.innerHTML = await fetch(address).then((reply) => reply.text()).catch(() => "");
  return shownIn(template.content);
}

const textOf = (value) => String(value ?? "");

export const isStored = (entry) => KINDS.includes(entry?.kind) && typeof entry.query === "string";

/** A copy from an entry of any release. One from before stamps is known by its query until its page is asked. */
export function fromStored({ kind, query, view, finished, lang, title, summary, lines, time, past }) {
  const keys = new URLSearchParams(query);
  const isStamped = ID.test(keys.get("id") ?? "") && isRevision(keys.get("rev"));
  const stamp = isStamped ? { id: keys.get("id"), rev: keys.get("rev") } : { id: `${kind}?${query}`, rev: UNSTAMPED };
  return {
    ...stamp,
    kind,
    query,
    view: textOf(view),
    finished: Boolean(finished),
    lang: textOf(lang),
    title: textOf(title),
    summary: textOf(summary),
    lines: Array.isArray(lines) ? lines.map(textOf) : [],
    time: new Date(time).getTime() || Date.now(),
    past: isStamped && Array.isArray(past) ? past.map(textOf) : undefined,
  };
}
