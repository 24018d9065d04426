// The server's interface for live links. docs/live.md describes it.
import { ask } from "./polling.js";

export const site = new URL("../../../../", import.meta.url).href;

/** 128 random bits. `crypto.randomUUID` does not exist on plain HTTP. */
export const newKey = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), inHex).join("");
const inHex = (byte) => byte.toString(16).padStart(2, "0");

/**
 * Gives {value, etag}, {isUnchanged} or {trouble, message}. `trouble` is the server's code, or "offline".
 * `isFinal` says that asking again would not help.
 */
export async function call(method, path, key, { body, etag } = {}) {
  const address = new URL(`api/live${path}`, site);
  address.searchParams.set("lang", document.documentElement.dataset.language);
  const headers = { Authorization: `Bearer ${key}`, ...(etag && { "If-None-Match": etag }) };
  const reply = await ask(address, { method, headers, body: body && JSON.stringify(body) });
  if (reply?.status === 304) return { isUnchanged: true };
  if (reply?.status === 204) return { value: true };
  const isPicture = reply?.headers.get("Content-Type")?.startsWith("image/svg+xml");
  const value = await (isPicture ? reply.text() : reply?.json())?.catch(() => null);
  if (!value) return { trouble: "offline" }; // also a Wi-Fi login, or a proxy's error
  if (!value.error) return { value, etag: reply.headers.get("ETag") };
  const isFinal = reply.status < 500 && ![404, 429].includes(reply.status);
  return { trouble: value.error.code, message: value.error.message, isFinal };
}

/** Draws a QR code in `box`. Two of the three hold a key, so none is an address that an <img> could load. */
export async function drawCode(box, which, key, table = "") {
  const { value } = await call("GET", `/qr/${which}?${table}`, key);
  if (value) box.replaceChildren(new DOMParser().parseFromString(value, "image/svg+xml").documentElement);
  return Boolean(value);
}
