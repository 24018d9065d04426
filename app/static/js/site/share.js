// Copying and sharing. Each waits for the pending reply, so that it never hands over an older state.
import { isSettled, settled } from "./live.js";
import { toast } from "./toast.js";

const words = document.getElementById("toast").dataset;
const byId = (id) => document.getElementById(id);

async function current(id) {
  if (!(await settled()) || !byId(id)) throw new Error("no answer to share");
  return byId(id);
}

const textOf = (field) => field.value ?? field.textContent;

async function blobOf(link) {
  const blob = await (await fetch(link.href)).blob();
  if (blob.type !== "image/png") throw new Error("not a picture"); // a proxy's error page, or a Wi-Fi login
  return blob;
}

/** It has done its job, and would dim a message. */
const closeSheet = () => document.querySelector(".sheet:popover-open")?.hidePopover();

function sayCopied() {
  closeSheet();
  toast(words.copied);
}

async function copyText(id) {
  if (!navigator.clipboard) return copyBySelection(isSettled() ? byId(id) : await current(id));
  // Safari forgets the tap during a wait, unless the clipboard is handed the promise itself.
  const blob = current(id).then((field) => new Blob([textOf(field)], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    sayCopied();
  } catch {
    copyBySelection(await current(id));
  }
}

/** Plain HTTP has no clipboard API. Where this fails too, the text stays selected for copying by hand. */
function copyBySelection(field) {
  const box = byId("by-hand");
  const focused = document.activeElement;
  box.showPopover();
  box.querySelector("textarea").value = textOf(field);
  box.querySelector("textarea").select();
  if (!document.execCommand("copy")) return;
  box.hidePopover();
  focused.focus({ preventScroll: true });
  toast(words.copied);
}

async function copyPicture(id) {
  await navigator.clipboard.write([new ClipboardItem({ "image/png": current(id).then(blobOf) })]);
  sayCopied();
}

/** The phone's share sheet needs a fresh tap. Where a slow reply has outlasted the first, this asks for another. */
async function send(what) {
  try {
    await navigator.share(what);
  } catch (error) {
    if (error.name !== "NotAllowedError") throw error;
    closeSheet();
    toast(words.ready, () => navigator.share(what).catch(sayFailed), words.send);
  }
}

async function shareUrl(id) {
  const url = textOf(await current(id));
  await send({ title: document.title, url });
}

async function sharePicture(id) {
  const link = await current(id);
  await send({ files: [new File([await blobOf(link)], link.download, { type: "image/png" })] });
}

/** Closing the phone's share sheet is no failure. */
const sayFailed = (error) => error.name === "AbortError" || toast(words.notDone);

const ACTIONS = { copy: copyText, copyPicture, share: shareUrl, sharePicture, print: () => settled().then(print) };

document.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  const name = Object.keys(ACTIONS).find((each) => each in data);
  if (name) ACTIONS[name](data[name]).catch(sayFailed);
});

// The browser's own Share button sends the canonical link, not the address.
document.addEventListener("answered", () => {
  document.querySelector("link[rel=canonical]").href = byId("share-url")?.value ?? location.href;
});
document.addEventListener("failed", () => {
  document.querySelector("link[rel=canonical]").href = location.href;
});

const able = document.documentElement.classList;

// Only the server draws pictures. One that did not come is asked for again when the sheet next opens.
document.addEventListener("error", ({ target }) => target.id === "card-image" && able.add("no-card"), true);
document.addEventListener("click", ({ target }) => {
  if (target.id !== "open-sharing" || !able.contains("no-card")) return;
  able.remove("no-card");
  byId("card-image")?.replaceWith(byId("card-image").cloneNode());
});

able.toggle("can-share", "share" in navigator);
able.toggle("can-copy-picture", "clipboard" in navigator);
