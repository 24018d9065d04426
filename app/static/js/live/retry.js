// A link that the server has lost, or cannot read just now, opens by itself when it is back.
import { ask, repeat } from "./polling.js";

repeat(async () => {
  if ((await ask(location.href, { method: "HEAD" }))?.ok) location.reload();
}, 5000);
