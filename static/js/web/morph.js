// Makes an element match a fresh copy while keeping the nodes that stay, and so their focus.
export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }

  let cursor = old.firstChild;
  const dropUntil = (node) => {
    while (cursor !== node) {
      const dropped = cursor;
      cursor = cursor.nextSibling;
      dropped.remove();
    }
  };
  for (const child of [...fresh.childNodes]) {
    const twin = twinOf(child, cursor);
    if (twin) {
      dropUntil(twin);
      cursor = twin.nextSibling;
      morph(twin, child);
    } else {
      old.insertBefore(child, cursor);
    }
  }
  dropUntil(null);
}

// A node with an id may be anywhere further on; any other must be the next one.
function twinOf(child, cursor) {
  let node = cursor;
  while (child.id && node && node.id !== child.id) node = node.nextSibling;
  return node?.nodeName === child.nodeName && node.id === child.id ? node : null;
}
