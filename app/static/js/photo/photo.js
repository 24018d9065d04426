// Takes a picture from the camera, a file, the clipboard or a drop, and shows what the server read in it.
import { onFrame } from "./frame.js";
import { send, shrunk } from "./sending.js";
import "./tiles.js";

const byId = (id) => document.getElementById(id);

let shownPhoto = null; // kept here alone, so that it can be sent again with a frame
let underWay = null; // the newest reading's AbortController

async function read(file, frame) {
  underWay?.abort();
  underWay = new AbortController();
  const { signal } = underWay;
  if (!navigator.onLine) return showProblem("offline");
  showProgress(0);
  try {
    const photo = frame ? file : await shrunk(file);
    const html = await send(byId("upload").action, { photo, frame, signal, onProgress: showProgress });
    showReply(new DOMParser().parseFromString(html, "text/html"), photo);
  } catch (error) {
    if (!signal.aborted) showProblem(error instanceof RangeError ? "tooLarge" : "failed");
  }
}

/** A refusal leaves the last reading in place, with its corrections. */
function showReply(reply, photo) {
  const fresh = reply.getElementById("photo");
  if (!fresh) return showProblem("failed");
  if (fresh.dataset.state === "start") return showMessage(reply.getElementById("photo-error").textContent);
  shownPhoto = photo;
  byId("photo").replaceWith(fresh);
  scrollTo(0, 0);
  fresh.querySelector("h1").focus({ preventScroll: true });
}

function showProgress(fraction) {
  showMessage("");
  const box = byId("progress");
  const [words, bar] = box.children;
  byId("photo").setAttribute("aria-busy", "true");
  box.hidden = false;
  words.textContent = fraction < 1 ? box.dataset.sending : box.dataset.reading;
  if (fraction > 0 && fraction < 1) bar.value = fraction;
  else bar.removeAttribute("value");
  if (fraction === 0) scrollTo(0, 0);
}

const showProblem = (name) => showMessage(byId("photo-error").dataset[name]);

function showMessage(text) {
  byId("photo").removeAttribute("aria-busy");
  byId("progress").hidden = true;
  byId("photo-error").textContent = text;
  if (text) scrollTo(0, 0);
}

function pick({ fromCamera }) {
  if (!navigator.onLine) return showProblem("offline");
  const input = byId("file");
  if (fromCamera) input.setAttribute("capture", "environment");
  else input.removeAttribute("capture");
  input.click();
}

function onFiles(event, [file]) {
  if (!file) return;
  event.preventDefault();
  read(file);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("#take, #choose")) pick({ fromCamera: target.id === "take" });
});
document.addEventListener("change", ({ target }) => {
  if (target.id !== "file" || !target.files.length) return;
  read(target.files[0]);
  target.value = ""; // so that the same file can be chosen again
});
document.addEventListener("paste", (event) => onFiles(event, event.clipboardData.files));
document.addEventListener("drop", (event) => onFiles(event, event.dataTransfer.files));
document.addEventListener("dragover", (event) => event.preventDefault());
addEventListener("online", () => showMessage(""));
onFrame((frame) => (shownPhoto ? read(shownPhoto, frame) : pick({ fromCamera: false })));
if (!navigator.onLine) showProblem("offline");
