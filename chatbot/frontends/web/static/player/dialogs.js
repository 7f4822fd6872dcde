// Native dialogs, which hold the focus, close on Esc and give the focus back.

import { element, replaceChildren } from "../dom.js";
import { t } from "../phrases.js";
import { button, capitalised, iconButton, list, paragraph } from "./parts.js";

const SEARCHABLE_ENTRIES = 4;
let opened = 0;

export function showDialog(title, ...content) {
  const id = `dialog-${(opened += 1)}`;
  const close = iconButton("close", t("Close"), () => dialog.close());
  const top = element("div", { class: "dialog-top" }, element("h2", { id }, title), close);
  const body = element("div", { class: "dialog-body", tabindex: 0 }, content);
  const attributes = { "aria-labelledby": id, closedby: "any", onclose: () => dialog.remove() };
  const dialog = element("dialog", attributes, top, body);
  document.body.append(dialog);
  dialog.showModal();
  if (!body.querySelector("[autofocus]")) body.focus();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

// It closes its dialog first, so that the focus is back on the page when `action` draws.
export function dialogButton(label, action, attributes) {
  const onclick = (event) => {
    event.currentTarget.closest("dialog").close();
    action?.();
  };
  return button(label, onclick, attributes);
}

const quotation = (text) => (text ? element("blockquote", {}, text) : null);

export function showChoice({ title, options, details, quote, likeliest }, game) {
  const answers = options.map((option, at) => {
    const label = [
      capitalised(option.label),
      option.preview.map((row) => element("small", {}, row)),
    ];
    return dialogButton(label, () => game.choose(option), { autofocus: at === likeliest });
  });
  const rows = details.map((row) => paragraph(row));
  showDialog(title, quotation(quote), rows, element("div", { class: "stack" }, answers));
}

export function showListing({ title, rows, quote }) {
  showDialog(title, quotation(quote), list(rows));
}

export function showCare({ text }) {
  const rows = text.split("\n").map((row) => paragraph(row));
  const dialog = showDialog(t("You matter"), rows, dialogButton(t("Back to the game")));
  dialog.classList.add("care");
  dialog.setAttribute("closedby", "closerequest"); // A stray tap must not hide a helpline.
}

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function showNotebook({ entries, ideas }) {
  const notes = element("div", { class: "notes" });
  const sections = [
    [t("Ideas you grasped"), ideas.map((idea) => [idea.title, idea.sentence, ""])],
    [t("What you were told"), entries.map((entry) => [entry.title, entry.text, entry.speaker])],
  ];
  const note = ([title, text, speaker]) => [
    element("strong", {}, title),
    speaker && element("span", { class: "muted" }, title ? ` · ${speaker}` : speaker),
    paragraph(text),
  ];
  const draw = (wanted) => {
    const parts = sections.flatMap(([heading, all]) => {
      const found = all.filter((texts) => folded(texts.join(" ")).includes(folded(wanted.trim())));
      return found.length ? [element("h3", {}, heading), list(found.map(note), "plain")] : [];
    });
    replaceChildren(notes, parts.length ? parts : paragraph(t("Nothing matches."), "muted"));
  };
  const search = element("input", {
    type: "search",
    "aria-label": t("Search"),
    placeholder: t("Search"),
    oninput: () => draw(search.value),
  });
  draw("");
  showDialog(t("Notebook"), entries.length + ideas.length >= SEARCHABLE_ENTRIES && search, notes);
}
