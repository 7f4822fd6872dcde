// What the class has taught: the changes that its cues propose, for the teacher to accept.

import { element, replaceChildren } from "../dom.js";
import { call } from "../http.js";
import { t } from "../phrases.js";

const LESSONS_FILE = "taught.lessons.json";

export function mount(container) {
  const path = `taught?lang=${encodeURIComponent(document.documentElement.lang)}`;
  const summary = element("p", { class: "muted" });
  const status = element("p", { class: "taught-status", role: "status", tabindex: -1 });
  const lists = element("div", {}, element("p", { class: "muted" }, t("Counting the cues…")));
  let drawn = "";
  let requests = 0;
  let deciding = false;

  container.append(
    element("p", {}, t("Each pupil has one voice on each habit, however many cues they give. Nothing changes for the class until you accept it.")),
    summary,
    status,
    lists,
  );

  // A reply that a later request has overtaken is not drawn.
  async function load(body) {
    const request = ++requests;
    const report = await call(path, body);
    if (request === requests) draw(report);
  }

  async function decide(change, decision, done) {
    if (deciding) return;
    deciding = true;
    try {
      await load({ id: change.id, decision });
      status.textContent = `${done} ${change.sentence}`;
    } catch (error) {
      status.textContent = error.status ? error.message : t("The server did not answer. Try again.");
      await load().catch(() => {});
    } finally {
      deciding = false;
    }
    status.focus(); // The button has gone with its card.
  }

  function button(change, decision, label, done) {
    const attributes = {
      id: `${decision}-${change.id}`,
      class: decision === "accept" && "primary",
      "aria-describedby": `change-${change.id}`,
      onclick: () => decide(change, decision, done),
    };
    return element("button", attributes, label);
  }

  // Cards keep their places while counts change, so that a click lands on the one that was meant.
  function inShownOrder(changes) {
    const ids = [...lists.querySelectorAll("li")].map((item) => item.dataset.change);
    const place = ({ id }) => (ids.includes(id) ? ids.indexOf(id) : ids.length);
    return [...changes].sort((a, b) => place(a) - place(b));
  }

  function draw(report) {
    if (drawn === JSON.stringify(report)) return;
    drawn = JSON.stringify(report);
    const focused = lists.contains(document.activeElement) && document.activeElement.id;
    summary.textContent = t("Pupils who have given cues: {count} of {total}.", { count: report.cueing, total: report.pupils });
    replaceChildren(
      lists,
      element("h3", {}, t("Proposed changes")),
      report.proposed.length === 0 &&
        element("p", { class: "muted" }, t("None for now. A change is proposed once enough pupils have smiled or frowned at the same habit.")),
      cards(inShownOrder(report.proposed), (change) => [
        button(change, "accept", t("Accept"), t("Accepted:")),
        button(change, "decline", t("Decline"), t("Declined:")),
      ]),
      report.accepted.length > 0 && [
        element("h3", {}, t("Accepted changes")),
        cards(report.accepted, (change) => button(change, "take_back", t("Take back"), t("Taken back:"))),
        element(
          "p",
          {},
          element("a", { id: "taught-download", href: LESSONS_FILE, download: LESSONS_FILE }, t("Download the lessons")),
          ". ",
          t("They are deleted when the class ends. To use them again, put the file in a folder and start cuetalk with --model FOLDER."),
        ),
      ],
      report.declined.length > 0 && [
        element("h3", {}, t("Declined changes")),
        cards(report.declined, (change) => button(change, "take_back", t("Reconsider"), t("No longer declined:"))),
      ],
    );
    if (focused) (document.getElementById(focused) ?? status).focus({ preventScroll: true });
  }

  return { refresh: () => (deciding ? undefined : load()) };
}

function cards(changes, buttonsOf) {
  const card = (change) =>
    element(
      "li",
      { "data-change": change.id },
      element("h4", { id: `change-${change.id}` }, change.sentence),
      change.example !== "" && element("blockquote", {}, change.example),
      support(change.support),
      element("div", { class: "taught-buttons" }, buttonsOf(change)),
    );
  return changes.length > 0 && element("ul", { class: "taught-cards" }, changes.map(card));
}

function support({ in_favour, against, silent }) {
  const groups = [
    ["for", t("For"), in_favour],
    ["against", t("Against"), against],
    ["silent", t("Met it and said nothing"), silent],
  ];
  const parts = groups.map(([name, , count]) => {
    const part = element("span", { class: `taught-${name}` });
    part.style.setProperty("flex-grow", count);
    return part;
  });
  const counts = groups.map(([name, label, count]) =>
    element("div", { class: `taught-${name}` }, element("dt", {}, label), element("dd", {}, String(count))),
  );
  return [element("div", { class: "taught-bar", "aria-hidden": "true" }, parts), element("dl", {}, counts)];
}
