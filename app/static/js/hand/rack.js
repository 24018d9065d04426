// The tiles entered so far, as immutable values: {concealed, melds, win, dora, ura}. Tiles are codes such as "5m".
// What the table's tiles and rules allow comes from the server, as `table`.

const SIZE = 14;
const COPIES = 4;
const FIVES = ["5m", "5p", "5s"];
const ALIKE = { single: 1, pair: 2, triplet: 3, pon: 3, minkan: 4, ankan: 4 };

const spelt = (numbers, suit) => [...numbers].map((number) => number + suit);
const plain = (tile) => tile.replace("0", "5");
const redOf = (five) => five.replace("5", "0");
const count = (tiles, wanted) => tiles.filter((tile) => tile === wanted).length;
const held = ({ concealed, melds, win }) => [...concealed, ...melds.flatMap((meld) => meld.tiles), win].filter(Boolean);
const withoutOne = (items, isIt) => items.toSpliced(items.findIndex(isIt), 1);

export const TILES = [..."mpsz"].flatMap((suit) => spelt(suit === "z" ? "1234567" : "1234056789", suit));
export const EMPTY = { concealed: [], melds: [], win: null, dora: [], ura: [] };

export const isRed = (tile) => tile[0] === "0";
export const isMeld = (mode) => ["chi", "pon", "minkan", "ankan"].includes(mode);
export const isRun = (mode) => mode === "run" || mode === "chi";
export const isClosed = (rack) => rack.melds.every(({ kind }) => kind === "ankan");
export const sorted = (tiles) => tiles.toSorted((a, b) => TILES.indexOf(a) - TILES.indexOf(b));
/** How many more tiles fit, the winning one included. A kan counts as three. */
export const room = (rack) => SIZE - rack.concealed.length - 3 * rack.melds.length - (rack.win ? 1 : 0);
export const isWhole = (rack) => room(rack) <= 1;

export const meldText = ({ kind, tiles }) => kind + tiles.join("");

/** The hand, tile by tile. The server answers with the short spelling. */
export function text(rack) {
  const groups = [sorted(rack.concealed).join(""), ...rack.melds.map(meldText)].filter(Boolean);
  return groups.join(".") + (rack.win ? ` +${rack.win}` : "");
}

/** What the form's controls hold for this rack. */
export const asValues = (rack) => ({ hand: text(rack), dora: rack.dora.join(""), ura: rack.ura.join("") });
export const isSame = (a, b) => JSON.stringify(asValues(a)) === JSON.stringify(asValues(b));

/** A run starts from the tapped tile, or is the last of its suit. That tile comes last, so that it can be the win. */
function tilesAdded(mode, tile) {
  const kind = plain(tile);
  if (!isRun(mode)) return [...Array(ALIKE[mode] - 1).fill(kind), tile];
  const [number, suit] = kind;
  if (suit === "z") return null;
  const low = Math.min(number, 7);
  return [...spelt([low, low + 1, low + 2], suit).filter((each) => each !== kind), tile];
}

/** The rack after tapping `tile`, or null if that cannot be. `red` is a red five to put in a run. */
export function add(rack, table, { mode, tile, red }) {
  let tiles = tilesAdded(mode, tile);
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
  return next[kind].length <= table.mostIndicators && inSupply(next, table, [tile]) ? next : null;
}

/** A set with one red five has only three plain ones, so a fourth is the red one. */
export function withRedFives(rack, table) {
  const five = table.oneRed && FIVES.find((each) => count(held(rack), each) === COPIES);
  if (!five) return rack;
  const redden = (tiles) => tiles.with(tiles.indexOf(five), redOf(five));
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
  const hasSecondRed = (tile) => table.oneRed && FIVES.includes(plain(tile)) && count(seen, redOf(tile)) > 1;
  return tiles.every(
    (tile) => !table.lacks.includes(tile) && !hasSecondRed(tile) && count(kinds, plain(tile)) <= COPIES,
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
