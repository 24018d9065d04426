// On a finished game: reporting it to a live sheet whose reporting link this phone has opened.
import { addressOf, shownIn } from "../kept/copy.js";
import * as store from "../kept/store.js";
import { site } from "./api.js";
import { button, element, standingInWords, words } from "./lists.js";
import { isUnsent, post, reporterOf } from "./outbox.js";

const SAME_MEETING_MS = 18 * 3600 * 1000;

/** The sheet that the game came from or, for a game of its own, the one that this phone is reporting to today. */
async function sheetFor(sheetId, gameId) {
  if (sheetId) return store.read(sheetId);
  const isLikely = (note) => note && (note.games[gameId] || Date.now() - note.time < SAME_MEETING_MS);
  const likely = (await store.everything()).filter((record) => isLikely(reporterOf(record)));
  return likely.sort((one, other) => reporterOf(other).time - reporterOf(one).time)[0];
}

export async function offerReport() {
  const [box, game] = [document.getElementById("live-report"), shownIn(document)];
  if (!box || !game) return;
  const { add: text, sheet: sheetId } = box.parentNode.dataset;
  const record = await sheetFor(sheetId, game.id).catch(() => null);
  const note = reporterOf(record);
  if (!note) return box.replaceChildren();
  const sent = note.games[game.id];
  const drawn = JSON.stringify([text, sent]);
  if (box.firstChild && box.dataset.drawn === drawn) return;
  box.dataset.drawn = drawn;
  const summary = `${game.title} · ${game.summary}`;
  const report = () => post(record.id, game.id, { text, summary, address: addressOf(game) });
  const label = sent?.standing ? words.again : words.report.replace("{}", () => note.title);
  const offer = button(label, report, "button primary wide");
  if (sent?.text !== text) box.replaceChildren(offer);
  else box.replaceChildren(outcomeOf(sent), sent.message ? offer : onward(note.link));
}

function outcomeOf(sent) {
  const said = isUnsent(sent) ? words.unsent : (sent.message ?? standingInWords(sent.standing));
  return element("p", { className: "note", role: "status" }, said);
}

function onward(link) {
  const lang = new URLSearchParams(location.search).get("lang");
  const search = lang ? `?${new URLSearchParams({ lang })}` : "";
  const to = (path, label) => element("a", { className: "button", href: `${site}live/${path}${search}` }, label);
  return element("p", { className: "actions" }, to(link, words.standings), to(`${link}/report`, words.next));
}
