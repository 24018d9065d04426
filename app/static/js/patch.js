/**
 * Give `shown` the children of `fresh`, touching only what differs.
 * Focus and open folds survive, and a slow phone has little to lay out. What is inside `data-still` is left alone.
 */
export function patch(shown, fresh) {
  const before = [...shown.childNodes];
  for (const node of [...fresh.childNodes]) {
    const at = counterpart(node, before);
    if (at < 0) {
      shown.insertBefore(node, before[0] ?? null);
      continue;
    }
    const [old, ...dropped] = before.splice(0, at + 1).reverse();
    for (const each of dropped) each.remove();
    // An image that is given another source goes on showing the old one until that has loaded.
    if (old.nodeName !== node.nodeName || old.nodeType !== Node.ELEMENT_NODE || old.nodeName === "IMG") {
      if (!old.isEqualNode(node)) old.replaceWith(node);
    } else if (!node.hasAttribute("data-still") && !old.isEqualNode(node)) {
      copyAttributes(old, node);
      patch(old, node);
    }
  }
  for (const old of before) old.remove();
}

// Not `node.id`, which on a form can be a control of that name.
const idOf = (node) => node.getAttribute?.("id");

/** An element with an id is matched by it, wherever it has moved to. The rest are matched in order. */
function counterpart(node, before) {
  const id = idOf(node);
  if (id) return before.findIndex((old) => idOf(old) === id);
  return before.length && !idOf(before[0]) ? 0 : -1;
}

function copyAttributes(old, node) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
