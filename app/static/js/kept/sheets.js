// Where a finished game can be entered: its own sheet as that is now, or else one of this device's.
import { whileBusy } from "./busy.js";
import { addressOf, fromStored } from "./copy.js";
import { latestFirst, listed, newestOf } from "./record.js";
import { fill, fromTemplate, showRows } from "./rows.js";
import * as store from "./store.js";

const MOST_OFFERED = 3;

const byId = (id) => document.getElementById(id);
const offer = () => byId("sheet-offer").dataset;
const withGame = (sheet) => ({ ...sheet, query: `${sheet.query}&${offer().add}` });

export const hasOffers = () => Boolean(byId("sheet-offer"));

/** The game may carry its sheet as it left. Rows may have been added here since, this game's among them. */
function wayBack(record) {
  const { back } = offer();
  const own = newestOf(record, back && fromStored({ kind: "sheet", query: new URL(back, location).search }));
  return own ? addressOf(withGame(own)) : back;
}

function withMostPlayers(records) {
  const namesIn = (query) => new URLSearchParams(query).getAll("p");
  const players = new Set(namesIn(byId("to-new-sheet").search));
  const sheets = records.filter(({ kind }) => kind === "sheet").flatMap(listed).sort(latestFirst);
  const ranked = sheets.map((sheet) => ({ sheet, known: namesIn(sheet.query).filter((name) => players.has(name)) }));
  ranked.sort((one, other) => other.known.length - one.known.length);
  return ranked.slice(0, MOST_OFFERED).map(({ sheet }) => sheet);
}

/** Gives the sheets that it has drawn. */
export function showOffers(records) {
  const address = wayBack(records.find(({ id }) => id === offer().sheet));
  if (address) byId("to-own-sheet").href = address;
  byId("to-own-sheet").hidden = !address;
  byId("to-new-sheet").hidden = Boolean(address);
  const offered = address ? [] : withMostPlayers(records);
  showRows(byId("kept-sheets"), offered.map((sheet) => fill(fromTemplate("kept-sheet"), withGame(sheet))));
  return offered;
}

/** The store is read again at the tap, which may come before the link has been drawn. */
function onClick(event) {
  const link = event.target.closest("#to-own-sheet");
  if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  whileBusy(async () => location.assign(wayBack(await store.read(offer().sheet).catch(() => null)) || link.href));
}

document.addEventListener("click", onClick, { capture: true }); // before the page script takes the link over
