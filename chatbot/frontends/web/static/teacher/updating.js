// Changes what is on the page in place, so that focus and selected text stay where they are.

export function setText(node, text) {
  if (node.textContent !== String(text)) node.textContent = text;
}

// Returns a function that shows a list of things with ids. `make` gives `{node, update(thing)}`.
export function keyedList(parent, make) {
  let rows = new Map();
  return (things) => {
    const kept = new Map(things.map((thing) => [thing.id, rows.get(thing.id) ?? make(thing)]));
    for (const [id, row] of rows) if (!kept.has(id)) row.node.remove();
    rows = kept;
    let next = null;
    for (const thing of [...things].reverse()) {
      const { node, update } = rows.get(thing.id);
      update(thing);
      placeBefore(parent, node, next);
      next = node;
    }
  };
}

// Moving a node would take the focus from it, so then those in between are moved.
function placeBefore(parent, node, next) {
  if (node.parentNode === parent && node.nextSibling === next) return;
  if (!node.contains(document.activeElement)) parent.insertBefore(node, next);
  else while (node.nextSibling !== next) parent.insertBefore(node.nextSibling, node);
}
