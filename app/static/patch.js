/**
 * Give `shown` the children of `fresh`, touching only what differs.
 * Focus and open folds survive, and a slow phone has little to lay out.
 */
export function patch(shown, fresh) {
  const before = [...shown.childNodes];
  for (const node of [...fresh.childNodes]) {
    // An element with an id is matched by it, wherever it has moved to.
    const at = node.id ? before.findIndex((old) => old.id === node.id) : before[0]?.id ? -1 : 0;
    if (at < 0 || !before.length) {
      shown.insertBefore(node, before[0] ?? null);
      continue;
    }
    const [old, ...dropped] = before.splice(0, at + 1).reverse();
    for (const each of dropped) each.remove();
    if (old.isEqualNode(node)) continue;
    if (old.nodeName !== node.nodeName || old.nodeType !== Node.ELEMENT_NODE) old.replaceWith(node);
    else {
      copyAttributes(old, node);
      patch(old, node);
    }
  }
  for (const old of before) old.remove();
}

function copyAttributes(old, node) {
  for (const name of old.getAttributeNames()) if (name !== "open" && !node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}
