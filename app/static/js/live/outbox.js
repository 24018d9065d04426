// The games that this phone reports to a live sheet. Each is stored first, and sent until the server has answered.
//
// They are the note `report` under the sheet's id: {link, key, title, time, games}. `games` has, by the game's id,
// {text, summary, address, time}, and then its `standing`, or the `message` of a refusal.
import * as store from "../kept/store.js";
import { call } from "./api.js";

const NOTE = "report";

export const reporterOf = (record) => record?.notes[NOTE];
export const isUnsent = (game) => !game.standing && !game.message;

/** What a replaced link had refused is sent again with the new one. */
export function rememberLink(sheetId, { link, key, title }) {
  return store.setNote(sheetId, NOTE, (note) => {
    const again = ([id, game]) => [id, note.key === key ? game : { ...game, message: undefined }];
    const games = Object.fromEntries(Object.entries(note?.games ?? {}).map(again));
    return { link, key, title, time: Date.now(), games };
  });
}

function changeGame(sheetId, gameId, change) {
  const changed = (games) => ({ ...games, [gameId]: change(games[gameId]) });
  return store.setNote(sheetId, NOTE, (note) => ({ ...note, games: changed(note.games) }));
}

export function post(sheetId, gameId, { text, summary, address }) {
  store.askToPersist();
  return changeGame(sheetId, gameId, () => ({ text, summary, address, time: Date.now() }));
}

/** Whether nothing is left to send. */
export async function sendReports(record) {
  const { link, key, games = {} } = reporterOf(record) ?? {};
  for (const [id, { text }] of Object.entries(games).filter(([, game]) => isUnsent(game))) {
    const { value, message, isFinal } = await call("POST", `/${link}/reports`, key, { body: { game: text } });
    if (!value && !isFinal) return false;
    const outcome = value ? { standing: value.standing } : { message };
    await changeGame(record.id, id, (game) => (game.text === text ? { ...game, ...outcome } : game));
  }
  return true;
}
