// Correcting a tile that was read. Its select and its radio button hold the state; this sheet of pictures sets them.
const byId = (id) => document.getElementById(id);

let slot = null; // the one being corrected

function open(tapped) {
  slot = tapped;
  const sheet = byId("correct");
  const select = slot.querySelector("select");
  const face = slot.querySelector("img");
  const picture = sheet.querySelector("img");
  picture.hidden = !face;
  if (face) picture.src = face.src;
  const likely = slot.dataset.likely.split(" ").filter(Boolean);
  const keys = likely.map((code) => sheet.querySelector(`#every [value="${code}"]`).cloneNode(true));
  byId("likely").replaceChildren(...keys);
  for (const key of sheet.querySelectorAll("#likely button, #every button")) {
    key.setAttribute("aria-pressed", key.value === select.value);
  }
  byId("make-won").hidden = select.value === "none" || !isLoose(slot) || slot.querySelector("input").checked;
  byId("no-tile").hidden = select.value === "none" || select.options[0].value !== "none";
  sheet.showModal();
}

function isLoose(each) {
  const part = each.closest(".part");
  return !part.querySelector("[name^=lie]") || part.querySelector("[value=loose]:checked");
}

function choose(code) {
  const select = slot.querySelector("select");
  if (select.value !== code) dropNotes("few", "many", "not_winning");
  select.value = code;
  const drawing = slot.querySelector("use");
  drawing.setAttribute("href", drawing.getAttribute("href").replace(/#.*/, `#${code}`));
  slot.querySelector(".unseen span").textContent = select.selectedOptions[0].textContent;
  slot.classList.remove("doubtful");
  if (code === "none") slot.querySelector("input").checked = false;
  if (!document.querySelector(".slot.doubtful")) dropNotes("doubtful");
}

function makeWon() {
  slot.querySelector("input").checked = true;
  dropNotes("last_wins");
}

/** They were about the reading as it came. They keep their room, so that nothing jumps. */
function dropNotes(...names) {
  for (const name of names) document.querySelector(`[data-note=${name}]`)?.classList.add("dropped");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches(".slot > button")) return open(button.parentNode);
  if (target.id !== "correct" && !button?.closest("#correct")) return;
  if (button?.id === "make-won") makeWon();
  else if (button?.value) choose(button.value);
  byId("correct").close();
});

// A tile of a call is not the winning one.
document.addEventListener("change", ({ target }) => {
  const won = document.querySelector(".won :checked");
  if (target.name.startsWith("lie") && won && !isLoose(won)) won.checked = false;
});
