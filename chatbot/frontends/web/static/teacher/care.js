// Lines that needed care: an alert above every tab, and the list that they stay in.

import { element, replaceChildren } from "../dom.js";
import { t } from "../phrases.js";
import { actionButton } from "./asking.js";
import { get, post } from "./server.js";
import { keyedList, setText } from "./updating.js";

export function timeOf(seconds) {
  const date = new Date(seconds * 1000);
  const today = date.toDateString() === new Date().toDateString();
  const style = { timeStyle: "short", dateStyle: today ? undefined : "medium" };
  return date.toLocaleString(document.documentElement.lang, style);
}

// The screen may be projected, so the text is on the page only between two clicks.
export function hiddenLine(flag) {
  const text = element("q", { hidden: true, dir: "auto" });
  const button = actionButton(t("Show the line"), async () => {
    setText(text, text.hidden ? (await get(`care/${flag}`)).text : "");
    text.hidden = !text.hidden;
    setText(button, text.hidden ? t("Show the line") : t("Hide the line"));
  });
  return [button, element("span", { class: "flagged-text", "aria-live": "polite" }, text)];
}

function summaryOf({ urgent, nickname, time, scene }) {
  const kind = urgent ? t("Urgent") : t("Personal detail");
  return t("{kind}: {name}, at {time}, in “{scene}”", { kind, name: nickname, time: timeOf(time), scene });
}

function flagRow(flag, changed) {
  const id = `flag-${flag.id}`;
  const markSeen = async () => {
    await post("care/seen", { flags: [flag.id] });
    node.focus();
    await changed();
  };
  const button = actionButton(t("Mark as seen"), markSeen, { "aria-describedby": id });
  const seen = element("span", { class: "muted" }, t("Seen"));
  const [reveal, text] = hiddenLine(flag.id);
  reveal.setAttribute("aria-describedby", id);
  const summary = element("span", { id, class: "summary" }, summaryOf(flag));
  const node = element("li", { tabindex: -1 }, summary, reveal, button, seen, text);
  function update(now) {
    [button.hidden, seen.hidden] = [now.seen, !now.seen];
    node.className = now.seen ? "" : now.urgent ? "urgent" : "personal";
  }
  return { node, update };
}

export function carePanel(changed) {
  const message = element("p", { role: "alert" });
  const review = element("button", { hidden: true, onclick: open }, t("Review"));
  const alert = element("section", { class: "care-alert", "aria-label": t("Care") }, message, review);
  const [heading, rows] = [element("summary"), element("ul")];
  const caution = t(
    "The game flags lines that suggest harm or give a personal detail. It misses some, and flags some by mistake. No flag does not mean that all is well: read the transcripts too.",
  );
  const list = element("details", { class: "care" }, heading, element("p", { class: "muted" }, caution), rows);
  const showRows = keyedList(rows, (flag) => flagRow(flag, changed));
  let announced;

  function open() {
    list.open = true;
    heading.focus();
  }

  function update(flags) {
    const unseen = flags.filter((flag) => !flag.seen);
    showRows(flags);
    setText(heading, t("Lines that needed care ({count})", { count: flags.length }));
    review.hidden = !unseen.length;
    alert.dataset.kind = !unseen.length ? "" : unseen[0].urgent ? "urgent" : "personal";
    const ids = unseen.map((flag) => flag.id).join();
    if (ids === announced) return;
    announced = ids;
    const more = unseen.length > 1 && ` ${t("(and {count} more)", { count: unseen.length - 1 })}`;
    replaceChildren(message, unseen.length > 0 && summaryOf(unseen[0]), more);
  }

  update([]);
  return { alert, list, update };
}
