// The class at a glance, or one pupil in its place.

import { element, replaceChildren } from "../dom.js";
import { t } from "../phrases.js";
import { ideasGrid } from "./ideas.js";
import { pupilView } from "./pupil.js";
import { pupilsTable } from "./pupils.js";
import { address, get, ignoreHttpError } from "./server.js";
import { setText } from "./updating.js";

const POLL_MS = 1500;

function sheetLink(file, label) {
  // Excel expects semicolons wherever the comma is the decimal mark.
  const separator = (1.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  return element("a", { href: address(file, { separator }), download: true }, label);
}

function totalsOf(pupils) {
  if (!pupils.length) return t("Nobody has joined yet.");
  const count = (test) => pupils.filter(test).length;
  return t("Joined: {joined} · Playing now: {here} · Stuck: {stuck} · Finished: {finished}", {
    joined: pupils.length,
    here: count((pupil) => pupil.presence === "here"),
    stuck: count((pupil) => pupil.stuck),
    finished: count((pupil) => pupil.finished),
  });
}

export function mount(container, about) {
  const totals = element("p", { class: "totals", tabindex: -1 });
  const table = pupilsTable(open);
  const grid = about.ideas.length > 0 && ideasGrid(about.ideas);
  const links = element(
    "div",
    { class: "button-row" },
    sheetLink("class.csv", t("The class as CSV")),
    sheetLink("transcripts.csv", t("Transcripts as CSV")),
  );
  const everyone = element("div", {}, element("div", { class: "spread" }, totals, links), table.node, grid && grid.node);
  const one = element("div");
  let opened, asking;
  container.append(everyone, one);

  function open(pupil, opener) {
    async function close() {
      [opened, everyone.hidden] = [null, false];
      replaceChildren(one);
      await refresh().catch(ignoreHttpError);
      (opener.isConnected ? opener : totals).focus();
    }
    opened = pupilView(pupil, { inClass: about.in_class, close, changed: refresh });
    everyone.hidden = true;
    replaceChildren(one, opened.node);
    opened.heading.focus();
  }

  async function refresh() {
    const own = (asking = get("pupils"));
    try {
      const { pupils, now } = await own;
      if (asking !== own) return;
      if (opened) return opened.update(pupils.find((pupil) => pupil.id === opened.id));
      const present = pupils.filter((pupil) => pupil.presence !== "removed");
      setText(totals, totalsOf(present));
      table.update(pupils, now);
      if (grid) grid.update(present);
    } finally {
      if (asking === own) asking = null;
    }
  }

  setInterval(() => {
    if (!asking && container.offsetParent && !document.hidden) refresh().catch(ignoreHttpError);
  }, POLL_MS);
  return { refresh };
}
