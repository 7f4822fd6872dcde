// Faces. The hair follows the author's row of signs, and the rest follows the character's name.

import { svgElement } from "../dom.js";
import { coloured } from "./parts.js";

const SKINS = ["#ffdfc4", "#f3c9a2", "#e2ad80", "#cb9166", "#b07a52"];
const HEADS = [
  "M31 56a29 29 0 0158 0v8a29 31 0 01-58 0z",
  "M32 54a28 28 0 0156 0v16q0 25-28 25T32 70z",
  "M31 55a29 28 0 0158 0v7q-2 24-29 35-27-11-29-35z",
];
const EXTRAS = [
  "",
  "M48 52a9.5 9.5 0 100 19 9.5 9.5 0 000-19M72 52a9.5 9.5 0 100 19 9.5 9.5 0 000-19M58 60h4",
  "M57 91q3 1 6 0",
  "",
];
const COLLARS = ["M48 100l12 13 12-13", "M46 101q14 15 28 0", "M47 100l4 12 9-7 9 7 4-12"];
const SHORT = "M29 60C22 14 98 14 91 60l-6-15q-20 1-33-9-5 8-17 10z";
const FRINGE = "M29 58C24 12 96 12 91 58l-5-13H34z";

// The first pattern that fits gives the shapes behind the head and in front of it.
const HAIR = [
  [
    /\^[^^]+\^/,
    "M36 42Q18 32 22 8q10 16 26 22zM84 42q18-10 14-34-10 16-26 22z",
    "M44 31l7-13 5 8 4-13 4 13 5-8 7 13-16 9z",
  ],
  [
    /[@&%8oO]/,
    "M28 76a13 13 0 01-8-23 15 15 0 0110-25 17 17 0 0130-11 17 17 0 0130 11 15 15 0 0110 25 13 13 0 01-8 23z",
    "M29 54q-3-32 31-32t31 32a10 10 0 01-10-11 11 11 0 01-21-3 11 11 0 01-21 3 10 10 0 01-10 11z",
  ],
  [/[[#]/, "", "M36 36L33 8h54l-3 28h14a4 4 0 010 8H22a4 4 0 010-8z"],
  [/^_.*_$/, "", "M32 37q0-24 28-24t28 24h9a4 4 0 010 8H23a4 4 0 010-8z"],
  [/^_|_$/, "", "M30 46q-1-27 30-27 26 0 29 19l16 3q4 5-2 5z"],
  [
    /\/\\|\\\/|[vVwWM^]/,
    "",
    "M30 58l-8-27 12 2 1-19 13 9 9-17 9 16 15-10 1 19 15-2-7 29-6-15-12 2-11-7-12 7-13-2z",
  ],
  [/^\/.*\\$/, "M24 56C22 6 98 6 96 56l3 32q-39 12-78 0z", FRINGE],
  [
    /[(){}]/,
    "M25 54C22 6 98 6 95 54q-2 22 8 48H17q10-26 8-48z",
    "M29 64C20 12 100 12 91 64Q84 42 66 33 52 48 34 50z",
  ],
  [/[|!]/, "", "M30 58l1-38 8 2 3-6 7 4 4-5 7 4 7-4 4 5 7-4 3 6 8-2 1 38-6-18H36z"],
  [
    /[~sS]/,
    "",
    "M30 60q-11-18 1-28 0-15 18-14 12-9 24 0 17-1 17 15 10 10 0 27l-6-17q-8 5-15-2-9 8-18 0-7 7-15 3z",
  ],
  [/\S/, "", SHORT],
  [/^/, "", ""],
];

// Brows, mouth, and the eyes if they are not simply open. A mouth that ends in z is filled.
const EXPRESSIONS = {
  calm: ["M42 52q6-3 11-1M67 51q5-2 11 1", "M52 79q9 5 17-1"],
  puzzled: ["M42 53l11 1M67 49q6-6 12-1", "M51 81q4-4 9-1t9-2"],
  "-2": ["M41 54q7 0 12-5M67 49q5 5 12 5", "M49 84q11-12 22 0"],
  "-1": ["M42 53q6 0 11-3M67 52h11", "M52 82l17-4"],
  0: ["M42 52h11M67 52h11", "M51 80h18"],
  1: ["M42 51q6-4 11-1M67 50q5-3 11 1", "M48 76q12 12 24 0"],
  2: [
    "M42 50q6-4 11-1M67 49q5-3 11 1",
    "M46 74h28q-2 14-14 14T46 74z",
    "M42 63q6-9 12 0M66 63q6-9 12 0",
  ],
};

const path = (d, className) => (d ? svgElement("path", { d, class: className }) : null);

function expression(mood) {
  const [brows, mouth, closedEyes] = EXPRESSIONS[mood];
  const eye = (cx) => svgElement("ellipse", { cx, cy: 61.5, rx: 3.4, ry: 4.4 });
  return [
    path(brows, "stroke"),
    path(closedEyes, "stroke") || svgElement("g", { class: "eyes" }, eye(48), eye(72)),
    path(mouth, mouth.endsWith("z") ? "stroke open" : "stroke"),
  ];
}

// The last word, which stays the same when a title such as "Mrs" is translated.
function nameHash(name) {
  let hash = 2166136261;
  for (const sign of name.split(" ").at(-1)) hash = Math.imul(hash ^ sign.codePointAt(0), 16777619);
  return hash >>> 0;
}

export function face(portrait, mood = "calm") {
  const hash = nameHash(portrait.name);
  const pick = (choices, shift) => choices[(hash >>> shift) % choices.length];
  const [, behind, inFront] = HAIR.find(([pattern]) => pattern.test(portrait.hair));
  const head = [
    path(behind, "hair behind"),
    path("M31 57a6 7 0 100 14zM89 57a6 7 0 110 14z", "skin shaded"),
    path(pick(HEADS, 4), "skin"),
    path("M35 72a6 4 0 1012 0 6 4 0 00-12 0M73 72a6 4 0 1012 0 6 4 0 00-12 0", "cheeks"),
    path("M60 65q4 5-1 6", "stroke thin"),
    path(pick(EXTRAS, 9), "stroke thin"),
    path(inFront, "hair"),
    expression(mood),
  ];
  const node = svgElement(
    "svg",
    { class: "face", viewBox: "0 0 120 120", "aria-hidden": "true", "data-mood": mood },
    path("M14 124q2-24 36-25h20q34 1 36 25z", "shirt"),
    path("M50 88h20v12q-10 10-20 0z", "skin shaded"),
    path(pick(COLLARS, 14), "collar"),
    svgElement("g", { class: "head" }, head),
  );
  node.style.setProperty("--skin", pick(SKINS, 0));
  node.style.setProperty("--blink", `${4 + (hash % 23) / 10}s`);
  return coloured(node, portrait.colour);
}

// The player's own face, on a cue button.
export function cueFace(value) {
  return svgElement(
    "svg",
    { class: "cue-face", viewBox: "28 35 64 64", "aria-hidden": "true", "data-cue": value },
    svgElement("circle", { cx: 60, cy: 67, r: 31 }),
    expression(value),
  );
}
