// Enter in a run of boxes goes on to the next one, instead of sending the form.
import { form } from "./live.js";

const ENTER = 13; // the Enter that confirms a conversion has another code, even where Safari says it is not composing

/** `advance` is given the box and all of them. It moves the focus, or returns false to let Enter do as it would. */
export function onEnter(boxes, advance) {
  form.addEventListener("keydown", (event) => {
    if (event.keyCode !== ENTER || !event.target.matches(boxes)) return;
    if (advance(event.target, [...form.querySelectorAll(boxes)]) !== false) event.preventDefault();
  });
}
