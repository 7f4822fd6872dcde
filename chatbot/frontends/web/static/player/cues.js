// The five cue buttons, what a cue has done, and the reasons for a frown.

import { element, replaceChildren } from "../dom.js";
import { t } from "../phrases.js";
import { cueFace } from "./face.js";
import { button, capitalised, gauge, icon, iconButton, paragraph } from "./parts.js";

const CUES = [-2, -1, 0, 1, 2];

export function cueName(value) {
  return capitalised([t("frown"), t("doubt"), t("neutral"), t("nod"), t("smile")][value + 2]);
}

export function cueBar(game) {
  let earlier = null;
  const target = element("div", { class: "cue-target" });
  const buttons = CUES.map((value) => {
    // With no number, the cue is about the whole of the last turn.
    const give = () => game.run(`/cue ${value} ${earlier ? earlier.position + 1 : ""}`);
    const label = [cueFace(value), element("span", {}, cueName(value))];
    return button(label, give, { class: "cue", "data-cue": value });
  });
  const row = element("div", { class: "cues", role: "group", "aria-label": t("React") }, buttons);

  function show(selected, newest) {
    const was = earlier;
    earlier = selected.position === newest.position ? null : selected;
    buttons.forEach((node, at) =>
      node.classList.toggle("lit", selected.cue !== 0 && selected.cue === CUES[at]),
    );
    if (was?.id === earlier?.id) return;
    const toNewest = () => game.run(`/select ${newest.position + 1}`);
    replaceChildren(
      target,
      earlier && [
        paragraph([t("React to"), " ", element("i", {}, earlier.text || earlier.action)]),
        iconButton("retry", t("Retry this line"), () => game.run(`/retry ${earlier.position + 1}`)),
        iconButton("close", t("Back to the last turn"), toNewest),
      ],
    );
  }

  return { nodes: [target, row], row, show };
}

export function cueEffect(game, { line, value, message, before, after, changed }) {
  const canRetry = changed && line.id === game.view.selected.id;
  const retry = [icon("retry"), t("Let {name} try again", { name: line.speaker })];
  const shift =
    before !== after &&
    element("div", { class: "shift", "aria-hidden": "true" }, gauge(before), "→", gauge(after));
  return element(
    "div",
    { class: "effect", "data-cue": value },
    cueFace(value),
    element("div", {}, paragraph(message), shift),
    element(
      "div",
      { class: "chips" },
      canRetry &&
        button(retry, () => game.run(`/retry ${line.position + 1}`), { class: "primary" }),
      line.cue !== 0 && button([icon("undo"), t("Undo")], () => game.run("/undo")),
    ),
  );
}

export function reasons(game, view) {
  const buttons = Object.entries(view.reasons).map(([why, label]) => {
    const assumed = { "aria-pressed": String(why === view.assumed_reason) };
    return button(capitalised(label), () => game.run(`/because ${why}`), assumed);
  });
  if (!buttons.length) return null;
  const attributes = { class: "reasons", role: "group", "aria-label": t("Why the frown?") };
  return element("div", attributes, paragraph(t("Why the frown?"), "muted"), buttons);
}
