// Buttons that call the server, and the question that comes before something is lost.

import { element } from "../dom.js";
import { t } from "../phrases.js";

// A failure is said beside the button. The button stays enabled, or it would lose the focus.
export function actionButton(label, action, attributes = {}) {
  let busy = false;
  let failure;
  async function onclick() {
    if (busy) return;
    busy = true;
    failure?.remove();
    try {
      await action();
    } catch (error) {
      if (error.status === undefined) throw error;
      const message = error.status ? error.message : t("The server did not answer. Try again.");
      failure = element("span", { role: "alert", class: "failure" }, message);
      button.after(failure);
    } finally {
      busy = false;
    }
  }
  const button = element("button", { ...attributes, onclick }, label);
  return button;
}

export function confirmed(question, consequences, label) {
  const dialog = element(
    "dialog",
    { role: "alertdialog", "aria-labelledby": "question", "aria-describedby": "consequences" },
    element("h2", { id: "question" }, question),
    element("p", { id: "consequences" }, consequences),
    element(
      "div",
      { class: "button-row" },
      element("button", { autofocus: true, onclick: () => dialog.close() }, t("Cancel")),
      element("button", { class: "danger", onclick: () => dialog.close("yes") }, label),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
