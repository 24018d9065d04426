// The rules last chosen on this device, and the tables saved on it. Each is a query such as `rule=wrc&aka=1`.
const STORE = "fuhan.rules";
const FRESH = { version: 1, last: "", saved: [] };

export function loadRules() {
  try {
    return { ...FRESH, ...JSON.parse(localStorage.getItem(STORE)) };
  } catch {
    return FRESH;
  }
}

/** Whether the changes could be kept. */
export function saveRules(changes) {
  try {
    localStorage.setItem(STORE, JSON.stringify({ ...loadRules(), ...changes }));
    return true;
  } catch {
    return false;
  }
}
