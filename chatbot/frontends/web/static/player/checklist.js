// A scene's goals or the character's beliefs, and the project that the story builds.

import { element } from "../dom.js";
import { t } from "../phrases.js";
import { gauge, icon, list, paragraph, percent, picture, unseen } from "./parts.js";

const NOTICEABLE_DROP = 0.01;

export const hasBeliefs = (view) => view.checklist.some((item) => item.p !== null);
export const checklistTitle = (view) => (hasBeliefs(view) ? t("Beliefs") : t("Goals"));

function goal({ label, done, optional }) {
  return element(
    "div",
    { class: `goal${done ? " done" : ""}${optional ? " optional" : ""}` },
    element("span", { class: "box" }, done && icon("check")),
    element("span", {}, label, optional && element("small", {}, ` ${t("optional")}`)),
    unseen(done ? t("done") : t("to do")),
  );
}

function belief({ label, done, p }, before) {
  const was = before.find((item) => item.label === label)?.p ?? 0;
  const dropped = was - p >= NOTICEABLE_DROP;
  return element(
    "div",
    { class: `belief${dropped ? " dropped" : done ? " done" : ""}` },
    element("span", {}, label),
    element("span", {}, dropped && `${percent(was)} → `, percent(p ?? 0)),
    gauge(p ?? 0),
  );
}

// With the checklist from before a cue, it shows how far the cue has lowered each belief.
export function checklist(view, beforeCue = []) {
  if (!view.checklist.length) return paragraph(t("This scene has no checklist."), "muted");
  const rows = hasBeliefs(view)
    ? view.checklist.map((item) => belief(item, beforeCue))
    : [...view.checklist].sort((one, other) => one.optional - other.optional).map(goal);
  return [list(rows, "plain"), paragraph(view.advice, "advice")];
}

// On a narrow screen, one row stands for the whole checklist.
export function checklistSummary(view) {
  const row = (count, text) => [
    icon("goals"),
    element("b", {}, `${checklistTitle(view)} ${count}`),
    element("span", {}, text),
    icon("onward"),
  ];
  if (hasBeliefs(view)) {
    return row(
      "",
      view.checklist.map((item) => `${item.label} ${percent(item.p ?? 0)}`).join(" · "),
    );
  }
  const needed = view.checklist.filter((item) => !item.optional);
  const open = needed.filter((item) => !item.done);
  const count = needed.length ? `${needed.length - open.length}/${needed.length}` : "";
  return row(count, open[0]?.label ?? view.advice);
}

export function project(built, headingTag) {
  if (!built?.name) return null;
  return [
    element(headingTag, {}, built.name, " ", element("small", {}, built.progress)),
    picture(built.picture, built.tint),
    list(built.parts, "parts"),
  ];
}
