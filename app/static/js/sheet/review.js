// A tap on a mark changes the review in place: the grid stays where it was scrolled to, and Back has no step for it.
import { toast } from "../site/toast.js";

const review = document.getElementById("review");
let queue = Promise.resolve(); // each tap is sent with the marks that the one before it led to
let waiting = 0;

async function send({ name, value, id }) {
  const body = new URLSearchParams([...new FormData(review), [name, value]]);
  const reply = await fetch(review.action, { method: "POST", body });
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("review");
  if (!fresh) throw new Error("no review");
  const { scrollLeft, scrollTop } = document.getElementById("grid");
  review.replaceChildren(...fresh.childNodes);
  document.getElementById("grid").scrollTo(scrollLeft, scrollTop);
  const pressed = document.getElementById(id) ?? [...review.querySelectorAll("button")].find((b) => b.value === value);
  pressed?.focus({ preventScroll: true });
}

review.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (button.name === "accept" && !waiting) return;
  event.preventDefault(); // nor is a review accepted that is about to change
  if (button.name === "accept") return;
  waiting += 1;
  review.ariaBusy = "true";
  queue = queue
    .then(() => send(button))
    .catch(() => toast(review.dataset.failed))
    .finally(() => {
      waiting -= 1;
      review.ariaBusy = String(waiting > 0);
    });
});
