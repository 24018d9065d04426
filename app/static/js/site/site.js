// What every page has: live updates, sharing and the device's rules.
import { onEdit } from "./events.js";
import { form, start } from "./live.js";
import { openingAddress } from "./own-rules.js";
import { editedEarly } from "./screen.js";
import "./share.js";
import "./keep.js";

form.addEventListener("click", ({ target, detail }) => {
  // Typing 2 beside a stepper's 0 should not make 20.
  if (target.matches(".stepper input")) target.select();
  // A fold that is one list of choices closes on a tap, as a select does. Arrow keys click too, with no `detail`.
  const list = detail > 0 && target.matches("input") && target.closest("details[data-list]");
  if (!list) return;
  list.open = false;
  list.scrollIntoView({ block: "nearest" });
});

const early = editedEarly();
start(openingAddress());
for (const control of early) onEdit({ target: control });
