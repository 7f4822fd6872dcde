// The table of who is where.

import { element } from "../dom.js";
import { t } from "../phrases.js";
import { keyedList, setText } from "./updating.js";

const POINTING_MS = 2500;

export function placeOf({ seen, scene, in_story }) {
  if (!scene) return seen ? t("Between scenes") : t("Not started");
  return in_story ? scene : t("{scene} (outside the story)", { scene });
}

export function statusOf({ presence, stuck, finished, ending }) {
  const absence = { away: t("Away"), left: t("Signed out"), removed: t("Removed") }[presence];
  const parts = [
    stuck && t("Stuck: {why}", { why: stuck }),
    finished && (ending ? t("Finished: {ending}", { ending }) : t("Finished")),
    absence,
  ];
  return parts.filter(Boolean).join(" · ") || t("Playing");
}

export function pupilsTable(open) {
  const relative = new Intl.RelativeTimeFormat(document.documentElement.lang, { style: "short" });
  const columns = [
    { title: t("Where"), of: placeOf, kind: "where" },
    { title: t("Status"), of: statusOf, kind: "status" },
    { title: t("Scenes won"), of: (pupil) => pupil.scenes_won, kind: "count" },
    { title: t("Lines"), of: (pupil) => pupil.lines, kind: "count" },
    { title: t("Cues"), of: (pupil) => pupil.cues, kind: "count" },
    { title: t("Last seen"), of: lastSeen, kind: "last-seen" },
  ];
  let [now, pointedAt, order] = [0, -Infinity, new Map()];

  function lastSeen({ seen }) {
    const minutes = Math.floor((now - seen) / 60);
    if (!seen || minutes < 1) return seen ? t("just now") : "";
    if (minutes < 60) return relative.format(-minutes, "minute");
    const hours = Math.floor(minutes / 60);
    return hours < 24 ? relative.format(-hours, "hour") : relative.format(-Math.floor(hours / 24), "day");
  }

  function row(pupil) {
    const name = element("button", { dir: "auto", onclick: () => open(pupil, name) }, pupil.nickname);
    const cells = columns.map(({ kind }) => element("td", { class: kind }));
    const node = element("tr", {}, element("th", { scope: "row" }, name), cells);
    function update(latest) {
      pupil = latest;
      columns.forEach((column, at) => setText(cells[at], column.of(pupil)));
      node.dataset.state = pupil.stuck ? "stuck" : pupil.presence;
    }
    return { node, update };
  }

  const body = element("tbody", { onpointermove: () => (pointedAt = performance.now()) });
  const headings = [{ title: t("Pupil") }, ...columns].map(({ title, kind }) =>
    element("th", { scope: "col", class: kind }, title),
  );
  const node = element(
    "table",
    { class: "pupils", hidden: true },
    element("caption", { class: "muted" }, t("Choose a pupil to read their transcript, or to remove them.")),
    element("thead", {}, element("tr", {}, headings)),
    body,
  );
  const showRows = keyedList(body, row);

  // Rows keep their places while the teacher is aiming at one.
  function update(pupils, time) {
    now = time;
    if (performance.now() - pointedAt > POINTING_MS) order = new Map(pupils.map(({ id }, at) => [id, at]));
    const placeIn = ({ id }) => order.get(id) ?? order.size;
    node.hidden = !pupils.length;
    showRows([...pupils].sort((a, b) => placeIn(a) - placeIn(b)));
  }

  return { node, update };
}
