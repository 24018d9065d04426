// What every page has: copying, printing, and keeping the score tables for use offline.
import { settled } from "./live.js";

async function copy(button) {
  const { id } = button;
  await settled(); // the address to copy may still be on its way
  const current = document.getElementById(id);
  if (!current || document.body.matches(".failed")) return;
  const field = document.getElementById(current.dataset.copy);
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has no clipboard API.
    field.select();
    copied = document.execCommand("copy");
    if (copied) current.focus({ preventScroll: true });
  }
  current.dataset.label ??= current.textContent;
  current.textContent = copied ? current.dataset.done : current.dataset.failed;
  setTimeout(() => (current.textContent = current.dataset.label), 2000);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy]")) copy(target);
  if (target.matches("[data-print]")) print();
});

let kept = "";
async function keepTables() {
  const { worker, offline } = document.querySelector("header nav").dataset;
  if (kept === offline) return;
  kept = offline;
  const table = document.getElementById("to-table").getAttribute("href");
  // Registering again can queue for seconds behind update checks, and the browser updates a worker by itself.
  if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register(worker);
  (await navigator.serviceWorker.ready).active.postMessage({ table, offline });
}

if (navigator.serviceWorker) {
  const keep = () => keepTables().catch(() => (kept = ""));
  addEventListener("load", keep);
  document.addEventListener("answered", keep);
  // A new release starts with an empty cache.
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    kept = "";
    keep();
  });
}
