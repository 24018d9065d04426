// On the scoreboard and the sheet. Most visits have no live link, so its scripts wait until they may be needed.
import * as store from "../kept/store.js";

const load = () => import("./keeping.js").catch(() => {}); // without a signal, a later occasion tries again
const hasLink = (record) => Boolean(record?.notes.live || record?.notes.report);
const loadFor = (reading) => reading.then((records) => [records].flat().some(hasLink) && load()).catch(() => {});

document.addEventListener("beforetoggle", ({ target }) => target.id === "sharing" && load(), true);
store.onChange(({ id }) => loadFor(store.read(id)));
loadFor(store.everything());
