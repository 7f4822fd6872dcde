// Small pieces that several pages use.

import { element, svgElement } from "../dom.js";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  eye: "M2 12q10-13 20 0-10 13-20 0zM12 10a2 2 0 100 4 2 2 0 000-4",
  goals: "M4 7l2 2 3-4M13 7h7M4 16l2 2 3-4M13 17h7",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
  menu: "M4 6h16M4 12h16M4 18h16",
  notebook: "M6 3h13v18H6zM3 8h5M3 16h5M12 8h3",
  onward: "M9 5l7 7-7 7",
  react: "M12 3a9 9 0 100 18 9 9 0 000-18M9 10v.1M15 10v.1M8.5 14.5q3.5 3 7 0",
  retry: "M20 4v5h-5M19.5 9A8 8 0 1020 13",
  send: "M12 20V5M5 11l7-7 7 7",
  undo: "M8 4L3 9l5 5M3 9h11a5 5 0 010 11h-3",
};
const LEAST_BRIGHTNESS = 165;

export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svgElement("svg", attributes, svgElement("path", { d: ICONS[name] }));
}

export function button(label, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, label);
}

export function iconButton(name, label, onclick) {
  return button(icon(name), onclick, { class: "round", "aria-label": label, title: label });
}

// It can take the focus, so that a screen reader starts there on a new page.
export function pageHeading(text) {
  return element("h1", { tabindex: -1 }, text);
}

export function paragraph(text, className) {
  return text ? element("p", { class: className }, text) : null;
}

export function list(items, className) {
  const rows = items.map((item) => element("li", {}, item));
  return rows.length ? element("ul", { class: className }, rows) : null;
}

export function unseen(text) {
  return element("span", { class: "visually-hidden" }, text);
}

// The engine's labels are made for a terminal's key bar, in lower case.
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// An author may choose any colour, so it is lightened until it can be read on the dark page.
export function coloured(node, colour) {
  if (!colour) return node;
  const channels = colour.match(/\w\w/g).map((pair) => parseInt(pair, 16));
  const brightness = 0.21 * channels[0] + 0.72 * channels[1] + 0.07 * channels[2];
  const white =
    brightness < LEAST_BRIGHTNESS ? (LEAST_BRIGHTNESS - brightness) / (255 - brightness) : 0;
  const mixed = channels.map((value) => Math.round(value + (255 - value) * white));
  node.style.setProperty("--tint", `rgb(${mixed.join(" ")})`);
  return node;
}

// Drawn in letters, which would mean nothing read aloud.
export function picture(drawing, tint) {
  if (!drawing.trim()) return null;
  const attributes = { class: "picture", "aria-hidden": "true" };
  const node = element("pre", attributes, drawing.trimEnd());
  node.style.setProperty("--columns", Math.max(...drawing.split("\n").map((row) => row.length)));
  return coloured(node, tint);
}

export function gauge(share) {
  const node = element("span", { class: "gauge", "aria-hidden": "true" });
  node.style.setProperty("--share", share);
  return node;
}

export function percent(share) {
  return share.toLocaleString(document.documentElement.lang, { style: "percent" });
}
