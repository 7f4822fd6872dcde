// The narration between scenes, and the ending.

import { element } from "../dom.js";
import { t } from "../phrases.js";
import { face } from "./face.js";
import { topBar } from "./menu.js";
import {
  button,
  capitalised,
  coloured,
  icon,
  list,
  pageHeading,
  paragraph,
  picture,
} from "./parts.js";

const ticked = (...content) =>
  element("div", { class: "ticked" }, icon("check"), element("div", {}, content));
const missed = (goals) => paragraph(t("missed: {goals}", { goals }), "muted");
const panel = (heading, ...content) =>
  element("section", { class: "panel" }, element("h2", {}, heading), content);

function recap({ narration, picture: drawing, tint, part, debrief }) {
  return [
    picture(drawing, tint),
    paragraph(narration, "narration"),
    part && paragraph(t("You now have: {part}", { part }), "gained"),
    debrief &&
      list([...debrief.found.map((goal) => ticked(goal)), ...debrief.missed.map(missed)], "plain"),
  ];
}

function ahead(scene) {
  const about = [element("h2", {}, scene.title), paragraph(scene.details.join(" · "), "muted")];
  const top = element(
    "div",
    { class: "who" },
    scene.character && face(scene.character),
    element("div", {}, about),
  );
  const node = element(
    "section",
    { class: "panel tinted" },
    top,
    paragraph(scene.intro, "narration"),
  );
  return coloured(node, scene.colour);
}

function finding(scene) {
  if (!scene.won) return paragraph(`${scene.title} (${scene.outcome})`, "muted");
  return ticked(
    element("strong", {}, scene.part || scene.title),
    paragraph(scene.found.join(", ")),
    scene.missed.length > 0 && missed(scene.missed.join(", ")),
  );
}

function summary({ findings, characters, ideas, ideas_heading: ideasHeading }) {
  const count = (kind) => findings.reduce((sum, scene) => sum + scene[kind].length, 0);
  const score = count("found") ? ` ${count("found")}/${count("found") + count("missed")}` : "";
  const idea = (one) => ticked(element("strong", {}, one.title), paragraph(one.sentence));
  const changes = characters.map((one) => paragraph(one.changes.join(" ")));
  return [
    ideasHeading && panel(ideasHeading, list(ideas.map(idea), "plain")),
    changes.length > 0 && panel(t("How you changed the characters"), changes),
    panel(t("What you found:") + score, list(findings.map(finding), "plain")),
  ];
}

// The engine calls the title screen "menu", and here that is the button in the corner.
const label = (option, at) =>
  at > 0 && option.command === "/title" ? t("Title screen") : capitalised(option.label);

export function cardPage(game, view) {
  const options = view.options.map((option, at) =>
    button(label(option, at), () => game.choose(option), {
      class: at === 0 && "primary large",
    }),
  );
  const heading = pageHeading(view.end?.title || view.title);
  const story = element(
    "div",
    // It takes the focus, so that the arrow keys scroll it.
    { class: view.end ? "sheet card ending" : "sheet card", tabindex: 0, onkeydown },
    heading,
    recap(view.recap),
    view.ahead && ahead(view.ahead),
    view.end && summary(view.end),
  );
  function onkeydown(event) {
    if (event.key === "Enter" && !event.repeat) options[0].click();
  }
  const main = element(
    "main",
    { class: "column" },
    story,
    element("div", { class: "onward" }, options),
  );
  return {
    nodes: [topBar(game, paragraph(view.end ? view.title : "cuetalk", "bar-title muted")), main],
  };
}
