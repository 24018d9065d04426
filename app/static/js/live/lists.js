// The words and the lists that the keeper's dialog and a table's reports share.
export const words = document.getElementById("live-words").dataset;

const STANDINGS = { held: "waiting", set_aside: "aside" };

export const standingInWords = (standing) => words[STANDINGS[standing] ?? standing];

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label, onclick, className = "button") {
  return element("button", { type: "button", className, onclick }, label);
}

export function timeInWords(time) {
  const format = { month: "numeric", day: "numeric", hour: "numeric", minute: "2-digit" };
  return new Date(time).toLocaleString(document.documentElement.lang, format);
}

/** A line of a `.live-list`. */
export function line({ text, small, wantsALook, controls }) {
  const said = element("span", {}, text, element("small", {}, small));
  return element("li", { className: wantsALook ? "wants-a-look" : "" }, said, ...controls);
}
