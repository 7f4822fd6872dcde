// What stands under the last line: a cue's effect, notices, goals just met and things to say.

import { element, replaceChildren } from "../dom.js";
import { t } from "../phrases.js";
import { cueEffect } from "./cues.js";
import { announce } from "./messages.js";
import { button, icon, paragraph } from "./parts.js";

const WORDS_OFFERED = 3;

export class Feedback {
  node = element("div", { class: "feedback" });
  // Whether the reply that is being drawn has put anything here.
  isNew = false;
  #game;

  constructor(game) {
    this.#game = game;
  }

  clear() {
    replaceChildren(this.node);
  }

  tell(text, kind = "") {
    this.#add(paragraph(text, `notice ${kind}`), text);
  }

  showCue(event) {
    this.#add(cueEffect(this.#game, event), event.message);
  }

  showGoalsMet(before, after) {
    const wasDone = ({ label }) => before.some((item) => item.done && item.label === label);
    for (const { label } of after.filter((item) => item.done && !wasDone(item))) {
      this.#add(paragraph([icon("check"), label], "met"), `${label}: ${t("done")}`);
    }
  }

  suggest(lines, words, say) {
    const ask = (word) =>
      button(t("{word}?", { word }), () => this.#game.run(`/ask ${word}`), { class: "ask" });
    const heading = t("You could say:");
    const ideas = element(
      "div",
      { class: "ideas chips", role: "group", "aria-label": heading },
      paragraph(heading, "muted"),
      lines.map((line) => button(line, () => say(line))),
      words.slice(0, WORDS_OFFERED).map(ask),
    );
    this.#add(ideas, `${heading} ${lines.join(" · ")}`);
  }

  // What one reply brings stands together, in the place of what the last one brought.
  #add(node, spoken) {
    if (!this.isNew) this.clear();
    this.isNew = true;
    this.node.append(node);
    announce(spoken);
  }
}
