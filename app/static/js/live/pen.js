// Takes over the scoring, from a link that has the keeper's key in its fragment.
import { addressOf, describe } from "../kept/copy.js";
import * as store from "../kept/store.js";
import { agreed } from "./plan.js";
import { readHead, setNote } from "./publishing.js";

export async function take(linkId) {
  const key = location.hash.replace("#pen=", "");
  history.replaceState(null, "", location.pathname + location.search); // or this phone would share the key
  const { value: head, message } = await readHead(key);
  const copy = head?.id === linkId && (await describe(head));
  try {
    if (!copy) throw new Error("the link cannot be read");
    await store.keep(copy);
    await setNote(copy.id, { key, ...agreed(copy.rev, head) });
    store.askToPersist();
    location.replace(addressOf(copy));
  } catch {
    const notice = document.getElementById("pen-notice");
    notice.textContent = [notice.dataset.failed, message].join(" ");
    notice.hidden = false;
    notice.scrollIntoView({ block: "center" });
  }
}
