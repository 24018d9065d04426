// Whose rules a page is under. The device's change only by a deliberate act, never by trying others on someone's link.
import { form, visit } from "./live.js";
import { loadRules, saveRules } from "./rules-store.js";
import { recall, remember } from "./tab-memory.js";

const offer = document.getElementById("own-rules");
const [link, adopt] = offer.children;
const isSettings = location.pathname.endsWith("/mahjong/rules");
const main = document.getElementById("main");

// Whether the rules on screen are the device's, in a tab that came to them from the site's bare address.
let isOwn = false;

const nameOf = (query) => loadRules().saved.find((each) => each.query === query)?.name;

/** The address, with the rules that are on screen replaced. */
function under(rules) {
  const url = new URL(form.dataset.here, location.href);
  for (const key of new URLSearchParams(form.dataset.rules).keys()) url.searchParams.delete(key);
  url.search = `${rules}&${url.searchParams}`.replace(/&$/, "");
  return url;
}

/** Make the rules on screen the device's. */
export function makeOwn() {
  if (!form.dataset.rules) return;
  saveRules({ last: form.dataset.rules });
  remember("own", true);
  show();
}

function show() {
  const { last } = loadRules();
  const { rules, id } = form.dataset;
  if (rules) isOwn = Boolean(recall("own")) && rules === (last || offer.dataset.usual);
  const name = nameOf(rules);
  if (name) for (const label of document.querySelectorAll("[data-rules-name]")) label.textContent = name;
  offer.hidden = !rules || !last || rules === last || "rulesFixed" in form.dataset;
  if (offer.hidden) return;
  const own = nameOf(last);
  link.textContent = own ? offer.dataset.named.replace("{}", () => own) : offer.dataset.unnamed;
  link.href = under(last);
  // A game or a sheet has rules of its own for a reason, so there the offer keeps out of the way.
  if (id) main.after(offer);
  else main.before(offer);
}

/** Back from the house rules comes to this page as their Done button would. */
function afterSettings() {
  const { from, to } = recall("settings") ?? {};
  if (isSettings) return null;
  remember("settings", null);
  return from === location.pathname + location.search ? to : null;
}

/** Where the page should have come up, if that is not where it did. */
export function openingAddress() {
  const { last } = loadRules();
  if (!form.matches("[data-bare]:not([data-stand-in])")) {
    show();
    if (form.dataset.rules && !isOwn) remember("own", false); // the tab has gone on to someone's link
    return afterSettings();
  }
  remember("own", true);
  if (last && last !== form.dataset.rules) {
    const lang = new URLSearchParams(location.search).get("lang");
    return `?${last}${lang ? `&lang=${lang}` : ""}${location.hash}`;
  }
  show();
  return null;
}

document.addEventListener("answered", ({ detail }) => {
  const isChosen = isSettings ? !detail.traversed : detail.edits.some(({ name }) => name === "rule");
  if (isOwn && isChosen) makeOwn();
  else show();
});
addEventListener("pagehide", () => {
  if (!isSettings) remember("settings", { from: location.pathname + location.search });
});
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  const address = afterSettings();
  if (address) visit(address, { push: false });
  else show();
});
addEventListener("storage", show);
adopt.addEventListener("click", makeOwn);
