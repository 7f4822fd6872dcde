// The lines of a conversation, as speech bubbles.

import { element } from "../dom.js";
import { t } from "../phrases.js";
import { cueName } from "./cues.js";
import { cueFace, face } from "./face.js";
import { coloured, iconButton, paragraph, unseen } from "./parts.js";

const LINES_KEPT = 300;

export const spokenLine = (line) => (line.text ? `${line.speaker}: ${line.text}` : line.action);

export class Transcript {
  node = element("ol", { class: "lines" });
  #shown = new Map();
  #game;

  constructor(game) {
    this.#game = game;
  }

  get lines() {
    return [...this.#shown.values()].map(({ line }) => line);
  }

  nodeAt(position) {
    return this.#shown.get(position)?.node;
  }

  // Put lines in the place of those from a position on.
  replace(start, lines, { fresh }) {
    const oldest = (lines.at(-1)?.position ?? start) - LINES_KEPT;
    for (const [position, { node }] of this.#shown) {
      if (position >= start || position < oldest) {
        node.remove();
        this.#shown.delete(position);
      }
    }
    lines.forEach((line, order) => {
      const node = this.#drawn(line);
      node.classList.toggle("fresh", fresh);
      node.style.setProperty("--order", Math.min(order, 3));
      this.node.append(node);
    });
  }

  showCue(position, cue) {
    const old = this.#shown.get(position);
    if (old && old.line.cue !== cue) old.node.replaceWith(this.#drawn({ ...old.line, cue }));
  }

  highlight(position) {
    this.node.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.nodeAt(position)?.setAttribute("aria-current", "true");
  }

  #drawn(line) {
    const node = line.by_player ? playerLine(line) : this.#characterLine(line);
    this.#shown.set(line.position, { line, node });
    return node;
  }

  #characterLine(line) {
    const portrait = line.guest ?? this.#game.view.character;
    const continues = this.#shown.get(line.position - 1)?.line.speaker === line.speaker;
    const select = () => this.#game.run(`/select ${line.position + 1}`);
    const onclick = (event) => {
      if (!event.target.closest(".word") && getSelection().isCollapsed) select();
    };
    const bubble = element(
      "div",
      { class: line.text ? "bubble" : "bubble acted", onclick },
      element("b", { class: continues ? "visually-hidden" : "speaker" }, line.speaker),
      paragraph(line.text ? this.#withMarkedWords(line) : line.action),
      line.remark && element("small", {}, `⚑ ${line.remark}`),
      line.cue !== 0 &&
        element("span", { class: "given" }, cueFace(line.cue), unseen(cueName(line.cue))),
    );
    const react = iconButton("react", t("React to this line"), select);
    const attributes = { class: continues ? "line theirs continues" : "line theirs" };
    return coloured(
      element("li", attributes, !continues && face(portrait), bubble, react),
      portrait.colour,
    );
  }

  #withMarkedWords({ text, marks }) {
    const signs = [...text]; // Offsets count code points, and a string's indices do not.
    const parts = [];
    let at = 0;
    for (const { start, end } of [...marks].sort((one, other) => one.start - other.start)) {
      if (start < at) continue;
      const word = signs.slice(start, end).join("");
      const ask = () => this.#game.run(`/ask ${word}`);
      parts.push(signs.slice(at, start).join(""), markedWord(word, ask));
      at = end;
    }
    return [...parts, signs.slice(at).join("")];
  }
}

// A real button is a box, so the comma after it could be left to start the next row.
function markedWord(word, ask) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    ask();
  };
  const attributes = { class: "word", role: "button", title: t("Ask about “{word}”", { word }) };
  return element("span", { ...attributes, tabindex: 0, onclick: ask, onkeydown }, word);
}

function playerLine({ speaker, text, typed, remark, unsure }) {
  return element(
    "li",
    { class: "line mine" },
    element("div", { class: "bubble" }, unseen(`${speaker}: `), paragraph(text)),
    typed && remark && element("small", { class: unsure ? "unsure" : "muted" }, remark),
  );
}
