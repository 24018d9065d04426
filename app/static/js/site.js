// What every page has: live updates, sharing, and coming up under the rules last chosen here.
import { form, visit } from "./live.js";
import { loadRules, saveRules } from "./rules-store.js";
import "./share.js";

// Opening someone's link is not choosing their rules; changing the rule set is.
document.addEventListener("answered", ({ detail }) => {
  if (form.dataset.rules && detail.edits.some(({ name }) => name === "rule")) saveRules({ last: form.dataset.rules });
});

const { last } = loadRules();
if (form.matches("[data-bare]:not([data-stand-in])") && last && last !== form.dataset.rules) {
  const lang = new URLSearchParams(location.search).get("lang");
  const address = `?${last}${lang ? `&lang=${lang}` : ""}`;
  document.body.classList.add("slow"); // until the reply, the answer is under other rules
  visit(address, { push: false });
}
