// The dialog in which a teacher writes or changes an answer.

import { element } from "../dom.js";
import { t } from "../phrases.js";

export function languageName(code) {
  try {
    return new Intl.DisplayNames([document.documentElement.lang], { type: "language" }).of(code);
  } catch {
    return code; // A game's own language may have any code.
  }
}

function select(id, options, chosen) {
  const option = ([value, text]) => element("option", { value, selected: value === chosen }, text);
  return element("select", { id }, options.map(option));
}

function field(label, control, hint) {
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  return element(
    "div",
    { class: "answer-field" },
    element("label", { for: control.id }, label),
    hint && element("span", { id: `${control.id}-hint`, class: "muted" }, hint),
    control,
  );
}

// `save(answer)` rejects with what is wrong. `closed()` is called however the dialog ends.
export function openAnswerForm(container, game, draft, save, closed) {
  const scene = select("answer-scene", game.scenes.map((one) => [one.id, one.title]), draft.scene);
  const languages = game.languages.map((code) => [code, languageName(code)]);
  const language = select("answer-language", languages, draft.language);
  const knowers = [["one", ""], ["all", t("Every character")]];
  const who = select("answer-who", knowers, draft.everyone ? "all" : "one");
  const questions = element("textarea", { id: "answer-questions", rows: 4 }, draft.questions.join("\n"));
  const reply = element("textarea", { id: "answer-reply", rows: 4 }, draft.reply ?? "");
  const problem = element("p", { role: "alert", class: "answer-problem" });
  const submit = element("button", { class: "primary" }, t("Save the answer"));

  function followChoices() {
    const { character } = game.scenes.find((one) => one.id === scene.value);
    who.options[0].text = t("Only {name}", { name: character });
    questions.lang = reply.lang = language.value;
  }

  let saving = false;
  async function onsubmit(event) {
    event.preventDefault();
    if (saving) return;
    saving = true;
    problem.textContent = "";
    submit.textContent = t("Saving…");
    try {
      await save({
        scene: scene.value,
        language: language.value,
        everyone: who.value === "all",
        questions: questions.value.split("\n"),
        reply: reply.value,
      });
      dialog.close();
    } catch (error) {
      problem.textContent = error.message;
    } finally {
      saving = false;
      submit.textContent = t("Save the answer");
    }
  }

  const dialog = element(
    "dialog",
    { class: "answer-form", "aria-labelledby": "answer-heading" },
    element(
      "form",
      { onsubmit, onchange: followChoices },
      element("h2", { id: "answer-heading" }, t("Your answer")),
      field(
        t("Ways to ask it"),
        questions,
        t("One on each line. More ways help. Other pupils may see the first, so take out anything personal."),
      ),
      field(t("What the character says"), reply),
      element(
        "div",
        { class: "answer-choices" },
        field(t("Scene"), scene),
        game.languages.length > 1 && field(t("Language"), language),
        field(t("Who knows it"), who),
      ),
      problem,
      element(
        "div",
        { class: "answer-buttons" },
        submit,
        element("button", { type: "button", onclick: () => dialog.close() }, t("Cancel")),
      ),
    ),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    closed();
  });
  followChoices();
  container.append(dialog);
  dialog.showModal();
  (draft.questions.length ? reply : questions).focus();
}
