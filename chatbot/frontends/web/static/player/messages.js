// What is said outside any page: to a screen reader, in passing, and about the connection.

import { element, replaceChildren } from "../dom.js";
import { t } from "../phrases.js";
import { iconButton } from "./parts.js";

const ANNOUNCEMENTS_KEPT = 20;
const LONG_WAIT_MS = 15000;
const [spoken, toasts, waiting] = ["spoken", "toasts", "waiting"].map((id) =>
  document.getElementById(id),
);

// The transcript is not live itself, or each redrawn line would be read out again.
export function announce(...texts) {
  spoken.append(...texts.filter(Boolean).map((text) => element("p", {}, text)));
  while (spoken.children.length > ANNOUNCEMENTS_KEPT) spoken.firstChild.remove();
}

export function showToast(text) {
  const toast = element("div", { class: "toast" }, element("p", {}, text));
  toast.append(iconButton("close", t("Close"), () => toast.remove()));
  if (toasts.lastChild?.textContent === text) toasts.lastChild.remove();
  toasts.append(toast);
}

// A device that was asleep when the class ended is never told so.
export function showWaiting(isWaiting, since, inClass) {
  let text = isWaiting ? t("Reconnecting… Your game is saved.") : "";
  if (isWaiting && inClass && Date.now() - since > LONG_WAIT_MS)
    text = t("Still no connection. The class may have ended: ask your teacher.");
  if (waiting.textContent !== text) waiting.textContent = text;
}

export function clearMessages() {
  replaceChildren(spoken);
  replaceChildren(toasts);
}
