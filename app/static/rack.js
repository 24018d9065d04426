// The tiles entered so far, as immutable values: {concealed, melds, dora, ura}. Tiles are codes such as "5m".
// With 14 tiles, the last concealed one is the winning tile.

export const EMPTY = { concealed: [], melds: [], dora: [], ura: [] };
export const FULL = 14;
const MOST_INDICATORS = 5;
const COPIES = { single: 1, pair: 2, triplet: 3, pon: 3, minkan: 4, kakan: 4, ankan: 4, dora: 1, ura: 1 };

export const isMeld = (mode) => ["chi", "pon", "minkan", "kakan", "ankan"].includes(mode);
export const isRun = (mode) => mode === "run" || mode === "chi";
export const isIndicator = (mode) => mode === "dora" || mode === "ura";
export const isRed = (tile) => tile[0] === "0";
export const size = (rack) => rack.concealed.length + 3 * rack.melds.length;

const plain = (tile) => tile.replace("0", "5");
const order = (tile) => "mpsz".indexOf(tile[1]) * 10 + (Number(tile[0]) || 4.5);
export const sorted = (tiles) => [...tiles].sort((a, b) => order(a) - order(b));
const held = (rack) => [...rack.concealed, ...rack.melds.flatMap((meld) => meld.tiles)];
const count = (tiles, wanted) => tiles.filter((tile) => tile === wanted).length;

/** The rack after tapping `tile`, or null if it does not fit. `red` is a red five to put in a run. */
export function add(rack, mode, tile, table, red) {
  const tiles = tilesFor(mode, tile, red);
  if (!tiles || (mode === "chi" && table.players === 3)) return null;
  if (isIndicator(mode)) {
    const next = { ...rack, [mode]: [...rack[mode], tile] };
    return next[mode].length <= MOST_INDICATORS && inSupply(next, tile, table) ? next : null;
  }
  const added = isMeld(mode)
    ? { ...rack, melds: [...rack.melds, { kind: mode, tiles: sorted(tiles) }] }
    : { ...rack, concealed: [...rack.concealed, ...tiles] };
  const next = tiles.length > 1 ? withRedFives(added, table) : added;
  return size(next) <= FULL && tiles.every((each) => inSupply(next, each, table)) ? next : null;
}

/** A set with one red five has only three plain ones, so a fourth is the red one. */
export function withRedFives(rack, table) {
  const five = table.aka === "1" && ["5m", "5p", "5s"].find((each) => count(held(rack), each) === 4);
  if (!five) return rack;
  const redden = (tiles) => tiles.map((tile, at) => (at === tiles.indexOf(five) ? `0${five[1]}` : tile));
  const meld = rack.melds.findLast(({ tiles }) => tiles.includes(five));
  const melds = rack.melds.map((each) => (each === meld ? { ...meld, tiles: redden(meld.tiles) } : each));
  return withRedFives({ ...rack, melds, concealed: meld ? rack.concealed : redden(rack.concealed) }, table);
}

/** The tapped tile comes last, so that it wins if it completes the hand. */
function tilesFor(mode, tile, red) {
  if (!isRun(mode)) return [...Array(COPIES[mode] - 1).fill(plain(tile)), tile];
  if (tile[1] === "z") return null;
  const tapped = Number(plain(tile)[0]);
  const low = Math.min(tapped, 7);
  const run = [...[low, low + 1, low + 2].filter((number) => number !== tapped), tapped].map((number) => number + tile[1]);
  if (!red) return run;
  return run.includes(plain(red)) ? run.map((each) => (each === plain(red) ? red : each)) : null;
}

function inSupply(rack, tile, table) {
  const seen = [...held(rack), ...rack.dora, ...rack.ura, ...Array(table.kita).fill("4z")];
  if (table.players === 3 && /[02-8]m/.test(tile)) return false;
  if (isRed(tile) && (table.aka === "0" || (table.aka === "1" && count(seen, tile) > 1))) return false;
  if (table.aka === "1" && /5[mps]/.test(tile) && count(held(rack), tile) > 3) return false;
  return count(seen.map(plain), plain(tile)) <= 4;
}

export const without = (rack, key, index) => ({ ...rack, [key]: rack[key].filter((_, at) => at !== index) });

export function winningOn(rack, index) {
  return { ...rack, concealed: [...without(rack, "concealed", index).concealed, rack.concealed[index]] };
}

export const written = (tiles) => tiles.join("").replace(/([mpsz])(?=\d\1)/g, "");

export function handText(rack) {
  const concealed = [...rack.concealed];
  const win = size(rack) === FULL ? concealed.pop() : "";
  const parts = [written(sorted(concealed)), ...rack.melds.map((meld) => meld.kind + written(meld.tiles))];
  return `${parts.filter(Boolean).join(".")} ${win}`.trim();
}
