// How two states of one game or sheet stand to each other. app/notation/stamp.py writes the revisions.
//
// A state is {rev, past}. `past` has the marks of the states before it, oldest first, where the device has seen more
// of them than the revision itself holds.
const REVISION = /^(\d+)-((?:[a-z2-7]{4})*)([a-z2-7]{6})$/;
const MOST_REMEMBERED = 500;

export const isRevision = (text) => REVISION.test(text);

/** The states that are known, numbered from `first` to `last`. */
function trailOf({ rev, past }) {
  const [, number = 0, earlier = "", present = ""] = rev.match(REVISION) ?? [];
  const marks = [...(past ?? earlier.match(/.{4}/g) ?? []), present];
  const first = number - marks.length + 1;
  return { first, last: Number(number), present, marks, at: (each) => marks[each - first] };
}

export const numberOf = (state) => trailOf(state).last;

// An earlier state's mark may be only the start of the one that it had.
const agree = (one, other) => one.startsWith(other) || other.startsWith(one);

/** The last number up to which the trails agree, from the first that both know. */
function lastInCommon(ours, theirs) {
  let next = Math.max(ours.first, theirs.first);
  while (next <= Math.min(ours.last, theirs.last) && agree(ours.at(next), theirs.at(next))) next += 1;
  return next - 1;
}

/** What `one` is beside `other`: same, newer, older, diverged or unknown. Each is a state, or just its revision. */
export function compare(one, other) {
  const [ours, theirs] = [one, other].map((each) => trailOf(each.rev ? each : { rev: each }));
  if (ours.present === theirs.present) return "same";
  const [first, last] = [Math.max(ours.first, theirs.first), Math.min(ours.last, theirs.last)];
  if (first > last) return "unknown";
  const fork = lastInCommon(ours, theirs);
  if (fork === last) return ours.last > theirs.last ? "newer" : "older";
  // One that has only come back to where they parted, as after an undo, has nothing of its own.
  const isBack = (trail) => fork >= first && [ours, theirs].every((each) => agree(trail.present, each.at(fork)));
  if (isBack(theirs)) return "newer";
  if (isBack(ours)) return "older";
  // They met again by different ways, or two short marks are alike by chance.
  return agree(ours.at(last), theirs.at(last)) ? "unknown" : "diverged";
}

/** The past of `state`, with all that its ancestor knew of the way that they shared. */
export function pastAfter(state, ancestor) {
  const [ours, theirs] = [trailOf(state), trailOf(ancestor)];
  const fork = lastInCommon(ours, theirs);
  const isJoined = fork >= ours.first && theirs.first <= ours.first;
  const shared = isJoined ? theirs.marks.slice(0, fork - theirs.first + 1) : [];
  const own = isJoined ? ours.marks.slice(fork - ours.first + 1) : ours.marks;
  return [...shared, ...own].slice(0, -1).slice(-MOST_REMEMBERED);
}
