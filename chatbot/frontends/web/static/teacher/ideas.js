// Which key ideas each pupil has shown that they know.

import { element } from "../dom.js";
import { t } from "../phrases.js";
import { keyedList, setText } from "./updating.js";

export function ideasGrid(ideas) {
  const byName = new Intl.Collator(document.documentElement.lang, { numeric: true }).compare;

  function row({ nickname }) {
    const marks = ideas.map(() => element("span", { class: "visually-hidden" }));
    const cells = marks.map((mark) => element("td", {}, mark));
    const count = element("td");
    function update(pupil) {
      const known = ideas.map(({ id }) => pupil.ideas.includes(id));
      setText(count, known.filter(Boolean).length);
      known.forEach((shown, at) => {
        cells[at].classList.toggle("known", shown);
        setText(marks[at], shown ? t("shown") : t("not yet"));
      });
    }
    const name = element("th", { scope: "row", dir: "auto" }, nickname);
    return { node: element("tr", {}, name, count, cells), update };
  }

  const [body, size] = [element("tbody"), element("th", { scope: "row" })];
  const totals = ideas.map(() => element("td"));
  const heading = (title, hint) => element("th", { scope: "col", title: hint }, element("span", {}, title));
  const table = element(
    "table",
    {},
    element(
      "thead",
      {},
      element(
        "tr",
        {},
        element("th", { scope: "col" }, t("Pupil")),
        heading(t("Out of {count}", { count: ideas.length })),
        ideas.map((idea) => heading(idea.title, idea.sentence)),
      ),
    ),
    element("tbody", { class: "class-totals" }, element("tr", {}, size, element("td"), totals)),
    body,
  );
  const node = element(
    "div",
    { class: "ideas", hidden: true },
    element("h3", { id: "ideas-heading" }, t("Key ideas")),
    element("p", { class: "muted" }, t("A tick means that the pupil showed the idea in play. A gap may only mean that it has not come up.")),
    element("div", { role: "region", "aria-labelledby": "ideas-heading", tabindex: 0 }, table),
    element(
      "details",
      {},
      element("summary", {}, t("What each idea says")),
      element("dl", {}, ideas.map((idea) => [element("dt", {}, idea.title), element("dd", {}, idea.sentence)])),
    ),
  );
  const showRows = keyedList(body, row);

  function update(pupils) {
    node.hidden = !pupils.length;
    setText(size, t("Whole class ({count})", { count: pupils.length }));
    ideas.forEach(({ id }, at) => setText(totals[at], pupils.filter((one) => one.ideas.includes(id)).length));
    showRows([...pupils].sort((a, b) => byName(a.nickname, b.nickname)));
  }

  return { node, update };
}
