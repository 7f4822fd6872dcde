// A pupil's transcript, from the latest lines back. It changes only when the teacher asks.

import { element, replaceChildren } from "../dom.js";
import { t } from "../phrases.js";
import { actionButton } from "./asking.js";
import { hiddenLine, timeOf } from "./care.js";
import { placeOf } from "./pupils.js";
import { get } from "./server.js";

function lineItem(line, nickname) {
  const remark = line.flag ? `${line.remark}, ${timeOf(line.time)}` : line.remark;
  return element(
    "li",
    { class: line.missed ? `by-${line.by} missed` : `by-${line.by}` },
    element("b", { dir: "auto" }, line.speaker || nickname),
    element(
      "div",
      {},
      line.flag ? hiddenLine(line.flag) : element("p", { dir: "auto" }, line.text),
      remark !== "" && element("p", { class: "remark" }, remark),
      line.cues.map((cue) => element("p", { class: "cue" }, t("Cue: {cue}", { cue }))),
    ),
  );
}

export function transcriptOf(pupil) {
  const visits = element("div", { class: "visits", role: "region", tabindex: 0, "aria-label": t("Transcript") });
  const earlier = actionButton(t("Show earlier lines"), showEarlier, { hidden: true });
  const latest = actionButton(t("Show the latest lines"), showLatest);
  let start;

  async function page(before) {
    const query = before && { visit: before.visit, line: before.line };
    const found = await get(`pupils/${pupil.id}/transcript`, query);
    start = found.earlier;
    return found.visits.flatMap((visit) => [
      element("h5", {}, placeOf(visit)),
      element("ol", {}, visit.lines.map((line) => lineItem(line, pupil.nickname))),
    ]);
  }

  async function showLatest() {
    const lines = await page();
    replaceChildren(visits, lines.length ? lines : element("p", {}, t("Nothing has been said yet.")));
    earlier.hidden = !start;
    visits.scrollTop = visits.scrollHeight;
  }

  async function showEarlier() {
    const [lines, first] = [await page(start), visits.firstChild];
    visits.prepend(...lines);
    visits.scrollTop = first.offsetTop - visits.clientHeight / 2;
    visits.focus();
    earlier.hidden = !start;
  }

  latest.click();
  return element(
    "div",
    { class: "transcript" },
    element("div", { class: "spread" }, element("h4", {}, t("Transcript")), element("div", { class: "button-row" }, earlier, latest)),
    visits,
    element("p", { class: "muted" }, t("Lines that the pupil took back are not kept.")),
  );
}
