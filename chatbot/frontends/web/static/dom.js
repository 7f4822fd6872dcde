// Builds elements. Strings always become text nodes, so typed text can never become markup.

const SVG = "http://www.w3.org/2000/svg";

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice("on".length), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...shown(children));
  return node;
}

// Conditions can be written in place, as in `done && element("p")`.
function shown(children) {
  return children.flat(Infinity).filter((child) => child !== false && child != null);
}

export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svgElement(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

export function replaceChildren(node, ...children) {
  node.replaceChildren(...shown(children));
}
