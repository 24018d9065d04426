// A short message at the foot of the screen, with a button where there is something to undo.
const SHOWN_MS = 2500;
const UNDOABLE_MS = 10_000;

const box = document.getElementById("toast");
const [text, button] = box.children;
let hiding = null;

export function toast(message, undo) {
  clearTimeout(hiding);
  text.textContent = message;
  button.hidden = !undo;
  button.onclick = () => {
    hide();
    undo();
  };
  box.classList.add("shown");
  hiding = setTimeout(hide, undo ? UNDOABLE_MS : SHOWN_MS);
}

function hide() {
  box.classList.remove("shown");
  text.textContent = "";
  button.hidden = true;
}
