// Keeps the answer in step with the form. The server does all the scoring and sends HTML.

export const form = document.querySelector("form[data-live]");
const failure = document.getElementById("failure");
const PATIENCE_MS = 8000;

let latest = null; // the only request whose reply may be shown
let pending = Promise.resolve();
let retry = null;

export const settled = () => pending;

export function address(target = form, submitter = null) {
  const entries = [...new FormData(target, submitter)].filter(([, value]) => value !== "");
  return `${target.getAttribute("action")}?${new URLSearchParams(entries)}`;
}

/** Fetch the result part of `url`. Resolves to the address it redirected to, if it did. */
export function request(url, onFailure) {
  latest?.abort();
  const mine = (latest = new AbortController());
  const timer = setTimeout(() => mine.abort(), PATIENCE_MS);
  document.body.classList.add("busy");
  const finish = (failed) => {
    document.body.classList.remove("busy");
    document.body.classList.toggle("failed", failed);
    if (failure) failure.hidden = !failed;
    retry = failed ? onFailure : null;
  };
  pending = (async () => {
    try {
      const reply = await fetch(`${url}&part=result`, { signal: mine.signal });
      const html = await reply.text();
      if (mine !== latest) return;
      if (!reply.ok && reply.status !== 400) throw new Error(reply.statusText);
      if (!reply.redirected) show(html);
      finish(false);
      return reply.redirected ? reply.url : undefined;
    } catch {
      if (mine !== latest) return;
      finish(true);
      if (form) history.replaceState(null, "", address()); // so that a reload keeps what was entered
    } finally {
      clearTimeout(timer);
    }
  })();
  return pending;
}

export function update() {
  request(address(), update);
}

function show(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const reply = template.content;
  // Anything else, such as a Wi-Fi login page, has no header and so counts as a failure.
  const here = reply.getElementById("header").dataset.here;
  const focused = document.activeElement;
  const folds = [...document.querySelectorAll("#detail details[open]")];

  for (const error of document.querySelectorAll(".error:not(:empty)")) error.textContent = "";
  for (const part of [...reply.children]) {
    const target = part.id && document.getElementById(part.id);
    if (!target) continue;
    target.replaceChildren(...part.childNodes);
    if (target.matches(".error")) target.closest("details")?.setAttribute("open", "");
  }
  for (const input of document.querySelectorAll("input[aria-describedby], select[aria-describedby]")) {
    input.setAttribute("aria-invalid", document.getElementById(`${input.name}-error`).textContent !== "");
  }

  for (const fold of folds) document.getElementById(fold.id)?.setAttribute("open", "");
  if (!focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
  document.title = reply.querySelector("title").textContent;
  history.replaceState(null, "", here);
  document.dispatchEvent(new Event("answered"));
}

function step(button) {
  const input = button.parentElement.querySelector("input");
  const value = (parseInt(input.value.normalize("NFKC"), 10) || 0) + Number(button.dataset.step);
  input.value = Math.min(Math.max(value, 0), input.dataset.most);
}

form?.addEventListener("input", (event) => event.isComposing || update());
form?.addEventListener("compositionend", update);
form?.addEventListener("submit", (event) => {
  const { submitter } = event;
  if (submitter?.dataset.step) step(submitter);
  else if (submitter?.name === "do") return;
  event.preventDefault();
  update();
});
failure?.querySelector("button").addEventListener("click", () => retry?.());
addEventListener("online", () => retry?.());
