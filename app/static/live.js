// Keeps the answer in step with the form. The server does all the scoring and sends HTML.
import { patch } from "./patch.js";

export const form = document.querySelector("form[data-live]");
const failure = document.getElementById("failure");
const FADE_AFTER_MS = 300;
const PATIENCE_MS = 8000;

let latest = null; // the only request whose reply may be shown
let pending = Promise.resolve();
let retry = null;
let fading = null;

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
  fading ??= setTimeout(() => document.body.classList.add("busy"), FADE_AFTER_MS);
  const finish = (failed) => {
    clearTimeout(fading);
    fading = null;
    document.body.classList.remove("busy");
    document.body.classList.toggle("failed", failed);
    if (failure) failure.hidden = !failed;
    if (failure && failed) failure.querySelector("a").href = document.getElementById("to-table").href;
    retry = failed ? onFailure : null;
  };
  pending = (async () => {
    try {
      const reply = await fetch(`${url}&part=result`, { signal: mine.signal });
      const html = await reply.text();
      if (mine !== latest) return;
      if (!reply.ok && reply.status !== 400) throw new Error(reply.statusText);
      const showDetail = !reply.redirected && showAnswer(html);
      finish(false);
      if (!showDetail) return reply.url;
      // The working takes longer to lay out than the answer, so it follows a frame later.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (mine === latest) showDetail();
    } catch {
      if (mine !== latest) return;
      finish(true);
      if (form) history.replaceState(history.state, "", address()); // so that a reload keeps what was entered
    } finally {
      clearTimeout(timer);
    }
  })();
  return pending;
}

export function update() {
  request(address(), update);
}

/** Show all of a reply but its working, and return the function that shows that. */
function showAnswer(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const reply = template.content;
  // Anything else, such as a Wi-Fi login page, has no header and so counts as a failure.
  const here = reply.getElementById("header").dataset.here;
  const detail = reply.getElementById("detail");

  for (const error of document.querySelectorAll(".error:not(:empty)")) error.textContent = "";
  for (const part of reply.children) if (part.id && part !== detail) refill(part);
  for (const input of document.querySelectorAll("input[aria-describedby], select[aria-describedby]")) {
    const invalid = document.getElementById(input.getAttribute("aria-describedby")).textContent !== "";
    if (invalid !== input.hasAttribute("aria-invalid")) input.ariaInvalid = invalid ? "true" : null;
  }
  document.title = reply.querySelector("title").textContent;
  history.replaceState(history.state, "", here);
  document.dispatchEvent(new Event("answered"));
  return () => refill(detail);
}

function refill(part) {
  const target = document.getElementById(part.id);
  if (!target) return;
  patch(target, part);
  if (target.matches(".error")) target.closest("details")?.setAttribute("open", "");
}

function step(button) {
  const input = button.parentElement.querySelector("input");
  const value = (parseInt(input.value.normalize("NFKC"), 10) || 0) + Number(button.dataset.step);
  input.value = Math.min(Math.max(value, 0), input.dataset.most);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

form?.addEventListener("input", (event) => event.isComposing || update());
form?.addEventListener("compositionend", update);
form?.addEventListener("submit", (event) => {
  const { submitter } = event;
  if (submitter?.name === "do" && !submitter.dataset.step) return;
  event.preventDefault();
  if (submitter?.dataset.step) step(submitter);
  else update();
});
failure?.querySelector("button").addEventListener("click", () => retry?.());
addEventListener("online", () => retry?.());
