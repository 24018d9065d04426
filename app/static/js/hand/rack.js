// The tiles entered so far, as immutable values: {concealed, melds, win, dora, ura}. Tiles are codes such as "5m".
// What a tap adds and what the table allows come from the server, as `facts` and `table`.

export const facts = JSON.parse(document.getElementById("palette").dataset.json);
export const EMPTY = { concealed: [], melds: [], win: null, dora: [], ura: [] };

const plainOf = Object.fromEntries(Object.entries(facts.redOf).map(([five, red]) => [red, five]));
const plain = (tile) => plainOf[tile] ?? tile;
const count = (tiles, wanted) => tiles.filter((tile) => tile === wanted).length;
const held = ({ concealed, melds, win }) => [...concealed, ...melds.flatMap((meld) => meld.tiles), win].filter(Boolean);
const withoutOne = (items, isIt) => items.toSpliced(items.findIndex(isIt), 1);

export const isRed = (tile) => tile in plainOf;
export const isMeld = (mode) => mode in facts.poses;
export const isRun = (mode) => mode === "run" || mode === "chi";
export const isClosed = (rack) => !rack.melds.some((meld) => facts.calls.includes(meld.kind));
export const sorted = (tiles) => tiles.toSorted((a, b) => facts.order.indexOf(a) - facts.order.indexOf(b));
/** How many more tiles fit, the winning one included. A kan counts as three. */
export const room = (rack) => facts.size - rack.concealed.length - 3 * rack.melds.length - (rack.win ? 1 : 0);

export const meldText = ({ kind, tiles }) => kind + tiles.join("");

/** The hand, tile by tile. The server answers with the short spelling. */
export function text(rack) {
  const groups = [sorted(rack.concealed).join(""), ...rack.melds.map(meldText)].filter(Boolean);
  return groups.join(".") + (rack.win ? ` +${rack.win}` : "");
}

/** What the form's controls hold for this rack. */
export const asValues = (rack) => ({ hand: text(rack), dora: rack.dora.join(""), ura: rack.ura.join("") });
export const isSame = (a, b) => JSON.stringify(asValues(a)) === JSON.stringify(asValues(b));

/** The rack after tapping `tile`, or null if that cannot be. `red` is a red five to put in a run. */
export function add(rack, table, { mode, tile, red }) {
  let tiles = facts.adds[mode][tile];
  if (!tiles || table.barred.includes(mode) || (red && !tiles.includes(plain(red)))) return null;
  if (red) tiles = tiles.map((each) => (each === plain(red) ? red : each));
  const added = isMeld(mode) ? withMeld(rack, mode, tiles) : { ...rack, concealed: [...rack.concealed, ...tiles] };
  if (room(added) < 0) return null;
  const next = withRedFives(added, table);
  if (!inSupply(next, table, tiles)) return null;
  if (room(next) || next.win) return next;
  return { ...next, concealed: next.concealed.slice(0, -1), win: next.concealed.at(-1) }; // the last one entered
}

function withMeld(rack, kind, tiles) {
  const tapped = tiles.at(-1);
  const pon = kind === "minkan" && rack.melds.find((meld) => meld.kind === "pon" && meld.tiles.includes(plain(tapped)));
  if (!pon) return { ...rack, melds: [...rack.melds, { kind, tiles: sorted(tiles) }] };
  const kakan = { kind: "kakan", tiles: sorted([...pon.tiles, tapped]) };
  return { ...rack, melds: rack.melds.map((meld) => (meld === pon ? kakan : meld)) };
}

/** `kind` is dora or ura. */
export function addIndicator(rack, table, kind, tile) {
  const next = { ...rack, [kind]: [...rack[kind], tile] };
  return next[kind].length <= facts.mostIndicators && inSupply(next, table, [tile]) ? next : null;
}

/** A set with one red five has only three plain ones, so a fourth is the red one. */
export function withRedFives(rack, table) {
  const five = table.oneRed && Object.keys(facts.redOf).find((each) => count(held(rack), each) === facts.copies);
  if (!five) return rack;
  const redden = (tiles) => tiles.with(tiles.indexOf(five), facts.redOf[five]);
  const at = rack.melds.findLastIndex(({ tiles }) => tiles.includes(five));
  const meld = rack.melds[at];
  const changed = meld
    ? { melds: rack.melds.with(at, { ...meld, tiles: redden(meld.tiles) }) }
    : { concealed: redden(rack.concealed) };
  return withRedFives({ ...rack, ...changed }, table);
}

function inSupply(rack, table, tiles) {
  const seen = [...held(rack), ...rack.dora, ...rack.ura, ...table.setAside];
  const kinds = seen.map(plain);
  const hasSecondRed = (tile) => table.oneRed && count(seen, facts.redOf[plain(tile)]) > 1;
  return tiles.every(
    (tile) => !table.lacks.includes(tile) && !hasSecondRed(tile) && count(kinds, plain(tile)) <= facts.copies,
  );
}

/** `part` is a key of the rack, and `item` a tile or a meld's text. The winning tile stays unless it is the item. */
export function without(rack, part, item) {
  if (part === "win") return { ...rack, win: null };
  return { ...rack, [part]: withoutOne(rack[part], (each) => (part === "melds" ? meldText(each) : each) === item) };
}

export function winningOn(rack, tile) {
  if (!rack.win || !rack.concealed.includes(tile)) return rack;
  return { ...rack, concealed: [...withoutOne(rack.concealed, (each) => each === tile), rack.win], win: tile };
}
