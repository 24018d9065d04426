// What every page has: live updates, sharing, and coming up under the rules last chosen here.
import { form, start } from "./live.js";
import { loadRules, saveRules } from "./rules-store.js";
import "./share.js";

// Opening someone's link is not choosing their rules; changing the rule set is.
document.addEventListener("answered", ({ detail }) => {
  if (form.dataset.rules && detail.edits.some(({ name }) => name === "rule")) saveRules({ last: form.dataset.rules });
});

form.addEventListener("click", ({ target, detail }) => {
  // Typing 2 beside a stepper's 0 should not make 20.
  if (target.matches(".stepper input")) target.select();
  // A fold that is one list of choices closes on a tap, as a select does. Arrow keys click too, with no `detail`.
  const list = detail > 0 && target.matches("input") && target.closest("details[data-list]");
  if (!list) return;
  list.open = false;
  list.scrollIntoView({ block: "nearest" });
});

function underLastRules() {
  const { last } = loadRules();
  if (!form.matches("[data-bare]:not([data-stand-in])") || !last || last === form.dataset.rules) return null;
  const lang = new URLSearchParams(location.search).get("lang");
  return `?${last}${lang ? `&lang=${lang}` : ""}`;
}

start(underLastRules());
