// The house-rules page: saving the rules under a name, and choosing saved ones. Either makes them the device's.
import { form, settled } from "../site/live.js";
import { makeOwn } from "../site/own-rules.js";
import { loadRules, saveRules } from "../site/rules-store.js";
import { recall, remember } from "../site/tab-memory.js";
import { toast } from "../site/toast.js";

const ENTER = 13; // not the Enter that confirms a conversion to kanji

const words = document.getElementById("saved").dataset;
const nameBox = document.getElementById("table-name");

/** This page under `query`, still on its way back to the page that led here. */
function addressUnder(query) {
  const url = new URL(words.blank, location.href);
  for (const [key, value] of new URLSearchParams(query)) url.searchParams.set(key, value);
  return url;
}

function row({ name, query }) {
  const link = Object.assign(document.createElement("a"), { href: addressUnder(query) });
  link.append(Object.assign(document.createElement("bdi"), { textContent: name }));
  link.addEventListener("click", () => {
    saveRules({ last: query });
    remember("own", true);
  });
  if (query === form.dataset.rules) link.ariaCurrent = "true";
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: "×" });
  button.className = "button quiet";
  button.ariaLabel = words.remove.replace("{}", () => name);
  button.addEventListener("click", () => store(name, null, words.removed));
  const item = document.createElement("li");
  item.append(link, button);
  return item;
}

function draw() {
  document.getElementById("tables").replaceChildren(...loadRules().saved.map(row));
}

/** Save `query` under `name`, or with null remove it. Whatever that displaces can be brought back. */
function store(name, query, message) {
  const { saved } = loadRules();
  const before = saved.find((each) => each.name === name);
  const others = saved.filter((each) => each !== before);
  const kept = saveRules({ saved: query ? [{ name, query }, ...others] : others });
  toast(kept ? message : words.unsaved, kept && before && (() => store(name, before.query, words.saved)));
  draw();
}

async function save() {
  if (!(await settled()) || !form.dataset.rules) return toast(words.unsaved);
  store(nameBox.value.trim() || form.elements.rule.selectedOptions[0].text, form.dataset.rules, words.saved);
  nameBox.value = "";
  makeOwn();
}

document.getElementById("save-table").addEventListener("click", save);
nameBox.addEventListener("keydown", ({ keyCode }) => keyCode === ENTER && save());
form.addEventListener("click", ({ target }) => target.id === "done" && !form.elements.for && settled().then(makeOwn));
document.addEventListener("answered", () => {
  if (form.elements.for) remember("settings", { ...recall("settings"), to: document.getElementById("done")?.href });
  draw();
});
addEventListener("storage", draw);
draw();
