// Small things that outlast a page but not its tab. Where storage is off or full, they are forgotten.

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`fuhan.${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    sessionStorage.setItem(`fuhan.${name}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
