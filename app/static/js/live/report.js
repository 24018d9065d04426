// A table's page: remembers the reporting link, sends the game that is entered, and lists this phone's reports.
import { whileBusy } from "../kept/busy.js";
import * as store from "../kept/store.js";
import { visit } from "../site/live.js";
import { element, line, standingInWords, timeInWords, words } from "./lists.js";
import { isUnsent, post, rememberLink, reporterOf, sendReports } from "./outbox.js";
import { repeat } from "./polling.js";

const byId = (id) => document.getElementById(id);
const { sheet: sheetId, link, title, home } = byId("reporting").dataset;

/** The key leaves the address once it is stored, so that sharing this page does not hand it on. */
async function takeKey() {
  const given = location.hash.match(/^#key=(.+)/)?.[1];
  const known = reporterOf(await store.read(sheetId));
  const key = given ?? (known?.link === link ? known.key : null);
  if (key) await rememberLink(sheetId, { link, key, title });
  if (given) history.replaceState(history.state, "", location.pathname + location.search);
  return Boolean(key);
}

function refuse(hasKey, message) {
  byId("no-key").hidden = hasKey;
  byId("no-key").textContent = message ?? byId("no-key").dataset.missing;
}

function lineFor(game) {
  const said = isUnsent(game) ? words.unsent : (game.message ?? standingInWords(game.standing));
  return line({
    text: game.summary,
    small: `${timeInWords(game.time)} · ${said}`,
    wantsALook: !["entered", "repeated"].includes(game.standing),
    controls: [element("a", { className: "button", href: game.address }, words.correct)],
  });
}

async function drawReports() {
  const games = Object.values(reporterOf(await store.read(sheetId))?.games ?? {});
  const [newest, ...earlier] = games.sort((one, other) => other.time - one.time).map(lineFor);
  byId("newest-report").replaceChildren(...(newest ? [newest] : []));
  byId("own-reports").hidden = !earlier.length;
  byId("own-reports").querySelector("ul").replaceChildren(...earlier);
}

const sendNow = repeat(async () => sendReports(await store.read(sheetId)), 2000);

async function open() {
  await takeKey().then(refuse, () => refuse(false, words.unsaved));
  await drawReports().catch(() => {});
  sendNow();
}

document.addEventListener("answered", async ({ detail }) => {
  const ready = detail.press?.value === "save" && byId("ready")?.dataset;
  if (!ready) return;
  if (!byId("no-key").hidden) return byId("no-key").scrollIntoView({ block: "center" });
  await post(sheetId, ready.game, ready);
  await sendNow();
  visit(home, { push: false }); // so that Back does not lead to a form that would overwrite this report
});
store.onChange(drawReports);
addEventListener("hashchange", () => whileBusy(open));
whileBusy(open);
