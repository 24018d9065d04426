/**
 * Give `shown` the children of `fresh`, touching only what differs.
 * Focus and open folds survive, and a slow phone has little to lay out. What is inside `data-still` is left alone.
 */
export function patch(shown, fresh) {
  const pairs = paired(shown, fresh);
  // What goes is removed first: removing the focused element lays the page out, with all that has been added by then.
  const staying = new Set(pairs.map(({ old }) => old));
  for (const old of [...shown.childNodes]) if (!staying.has(old)) old.remove();
  let next = shown.firstChild;
  for (const { old, node } of pairs) {
    if (old) {
      next = old.nextSibling;
      update(old, node);
    } else shown.insertBefore(node, next);
  }
}

function update(old, node) {
  // An image that is given another source goes on showing the old one until that has loaded.
  if (old.nodeName !== node.nodeName || old.nodeType !== Node.ELEMENT_NODE || old.nodeName === "IMG") {
    if (!old.isEqualNode(node)) old.replaceWith(node);
  } else if (!node.hasAttribute("data-still") && !old.isEqualNode(node)) {
    copyAttributes(old, node);
    patch(old, node);
  }
}

/** Each child of `fresh`, with the child of `shown` that becomes it, if there is one. */
function paired(shown, fresh) {
  const before = [...shown.childNodes];
  return [...fresh.childNodes].map((node) => ({ node, old: before.splice(0, counterpart(node, before) + 1).at(-1) }));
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
