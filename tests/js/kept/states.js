// States of a record, stamped as app/notation/stamp.py stamps them. A state's content is one letter.
const EARLIER_KEPT = 11;

/** The copy that has been through these contents, such as "abc". */
export function after(contents, more = {}) {
  const marks = [...contents].map((letter) => letter.repeat(4));
  const rev = `${contents.length}-${marks.slice(0, -1).slice(-EARLIER_KEPT).join("")}${contents.at(-1).repeat(6)}`;
  const query = `id=aaaaaaaa&h=${contents.at(-1)}&rev=${rev}`;
  return { id: "aaaaaaaa", kind: "game", rev, query, view: "", lang: "en", lines: [], time: contents.length, ...more };
}
