// The questions that went unanswered, and the teacher's answers to them.

import { element, replaceChildren } from "../dom.js";
import { call } from "../http.js";
import { t } from "../phrases.js";
import { languageName, openAnswerForm } from "./answer_form.js";

const OTHERS_SHOWN = 3;

async function ask(path, body) {
  try {
    return await call(`${path}?lang=${encodeURIComponent(document.documentElement.lang)}`, body);
  } catch (error) {
    if (error.status === 413) error.message = t("That is far too long. Shorten it.");
    if (error.status === 0) error.message = t("The server did not answer. Try again.");
    throw error;
  }
}

// Rows that have not changed stay in the page, so the focus and a screen reader keep their place.
function keyedList(list, draw) {
  let rows = new Map();
  return (items) => {
    const focused = list.contains(document.activeElement) ? document.activeElement : null;
    const keys = items.map((item) => JSON.stringify(item));
    rows = new Map(keys.map((key, at) => [key, rows.get(key) ?? draw(items[at])]));
    const nodes = [...rows.values()];
    for (const node of [...list.children]) if (!nodes.includes(node)) node.remove();
    nodes.forEach((node, at) => {
      if (list.children[at] !== node) list.insertBefore(node, list.children[at] ?? null);
    });
    if (focused && document.activeElement !== focused) {
      document.getElementById(focused.id)?.focus({ preventScroll: true });
    }
  };
}

export function mount(container) {
  let game, pointing = false, asked = 0;
  const status = element("p", { role: "status", tabindex: -1, class: "answers-status" });
  const groupList = element("ol", { class: "answer-list" });
  const answerList = element("ul", { class: "answer-list" });
  const [groupNote, answerNote] = [0, 1].map(() => element("p", { class: "muted" }));
  const sheets = element("p", { class: "answer-buttons" });
  const showGroups = keyedList(groupList, groupRow);
  const showAnswers = keyedList(answerList, answerRow);
  const showSheets = keyedList(sheets, sheetLink);
  // The list does not move under a mouse that is about to click.
  groupList.addEventListener("pointerover", (event) => {
    pointing = event.pointerType === "mouse" && Boolean(event.target.closest("button"));
  });
  groupList.addEventListener("pointerleave", () => (pointing = false));

  function sceneOf(item) {
    return game.scenes.find((one) => one.id === item.scene) ?? { title: item.scene, character: "" };
  }

  function row(id, item, details, body, buttons) {
    const [first, ...others] = item.questions;
    const more = others.length > OTHERS_SHOWN ? ["…"] : [];
    const where = [...details, game.languages.length > 1 && languageName(item.language)];
    const button = ([label, onclick], at) =>
      element("button", { id: `${id}-${at}`, "aria-describedby": id, onclick }, label);
    return element(
      "li",
      {},
      element(
        "div",
        {},
        element("p", { id, class: "question", lang: item.language }, first),
        others.length > 0 &&
          element("p", { class: "muted", lang: item.language }, [...others.slice(0, OTHERS_SHOWN), ...more].join(" · ")),
        body,
        element("p", { class: "muted answer-details" }, where.filter(Boolean).join(" · ")),
      ),
      element("div", { class: "answer-buttons" }, buttons.map(button)),
    );
  }

  function groupRow(group) {
    const { title, character } = sceneOf(group);
    const pupils = group.pupils === 1 ? t("Asked by 1 pupil") : t("Asked by {count} pupils", { count: group.pupils });
    const count = element("p", { class: "answer-count" }, pupils, group.frowned && ` · ${t("frowned at as misunderstood")}`);
    return row(`group-${group.id}`, group, [character, title], count, [
      [t("Answer it"), () => write(group, { group: group.id })],
      [t("Dismiss"), () => change("answers/dismiss", group, t("The question is off the list."))],
    ]);
  }

  function answerRow(answer) {
    const who = answer.everyone ? t("Every character") : sceneOf(answer).character;
    const reply = element("blockquote", { lang: answer.language }, answer.reply);
    const remove = () =>
      confirm(t("Delete this answer? The characters will no longer know it.")) &&
      change("answers/delete", answer, t("The answer is deleted."));
    return row(`given-${answer.id}`, answer, [who], reply, [
      [t("Edit"), () => write(answer, { id: answer.id })],
      [t("Delete"), remove],
    ]);
  }

  function sheetLink(code) {
    const href = `answers/sheet?lang=${encodeURIComponent(code)}`;
    const label = t("Download the answers ({language}, CSV)", { language: languageName(code) });
    return element("a", { id: `sheet-${code}`, href, download: true }, label);
  }

  async function report(message) {
    pointing = false;
    status.textContent = message;
    status.focus({ preventScroll: true }); // The button that had the focus may go.
    await refresh().catch(() => {}); // The next refresh says if the server has gone.
  }

  async function change(path, item, message) {
    await report(await ask(path, { id: item.id }).then(() => message, (error) => error.message));
  }

  function write(draft, target) {
    let saved = false;
    status.textContent = "";
    async function save(answer) {
      await ask("answers/save", { ...answer, ...target });
      saved = true;
    }
    openAnswerForm(container, game, draft, save, () => saved && report(t("Saved. It works for every pupil from their next line.")));
  }

  function draw() {
    if (!game.has_topics) {
      return replaceChildren(container, element("p", {}, t("This game has no topics, so answers cannot be added to it.")));
    }
    const own = () => write({ language: document.documentElement.lang, questions: [] }, {});
    replaceChildren(
      container,
      element(
        "div",
        { class: "answers-top" },
        element("p", {}, t("What pupils asked and got no answer to, commonest first.")),
        element("button", { onclick: own }, t("Write your own question")),
      ),
      status,
      groupList,
      groupNote,
      element("h3", {}, t("Your answers")),
      answerList,
      answerNote,
      sheets,
    );
  }

  async function refresh() {
    if (!game) {
      const loaded = await ask("answers/scenes");
      if (!game) {
        game = loaded;
        draw();
      }
    }
    if (!game.has_topics) return;
    const turn = ++asked;
    const { groups, more, answers } = await ask("answers");
    if (turn !== asked) return; // A newer reply is on its way.
    if (!pointing) showGroups(groups);
    showAnswers(answers);
    showSheets([...new Set(answers.map((one) => one.language))].sort());
    groupNote.textContent = more ? t("Rarer questions not shown: {count}", { count: more }) : "";
    if (!groups.length) groupNote.textContent = t("No question is waiting for an answer.");
    answerNote.textContent = answers.length
      ? t("They are deleted when the class ends. To keep them, download them for “cuetalk import”.")
      : t("You have written no answer yet.");
  }

  return { refresh };
}
