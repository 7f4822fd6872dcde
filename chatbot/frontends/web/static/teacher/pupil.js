// One pupil: their transcript, their return code, and removing or deleting them.

import { element } from "../dom.js";
import { t } from "../phrases.js";
import { actionButton, confirmed } from "./asking.js";
import { placeOf, statusOf } from "./pupils.js";
import { get, post } from "./server.js";
import { transcriptOf } from "./transcript.js";
import { setText } from "./updating.js";

export function pupilView(pupil, { inClass, close, changed }) {
  const [path, name] = [`pupils/${pupil.id}`, pupil.nickname];
  const heading = element("h3", { tabindex: -1, dir: "auto" }, name);
  const [status, code] = [element("p"), element("p", { role: "status", class: "return-code" })];
  const codeButton = actionButton(t("Show the return code"), toggleCode, { hidden: !inClass });
  const removal = actionButton("", toggleRemoved, { hidden: !inClass });

  async function toggleCode() {
    const found = !code.textContent && (await get(`${path}/return-code`));
    setText(code, found ? t("To come back on any device: {code}", { code: found.return_code }) : "");
    setText(codeButton, found ? t("Hide the return code") : t("Show the return code"));
  }

  async function toggleRemoved() {
    const removed = pupil.presence !== "removed";
    const consequences = t(
      "They can no longer play. Their data stays, and you can let them back in. To stop them joining under another nickname, make a new join code.",
    );
    if (removed && !(await confirmed(t("Remove {name}?", { name }), consequences, t("Remove from the class")))) return;
    await post(`${path}/removal`, { removed });
    await changed();
  }

  async function erase() {
    const consequences = t(
      "This deletes their nickname, game, transcript and cues, and their lines that needed care. It cannot be undone. A question of theirs that you saved with an answer stays until you delete that answer.",
    );
    if (await confirmed(t("Delete the data of {name}?", { name }), consequences, t("Delete their data"))) {
      await post(`${path}/delete`);
      await close();
    }
  }

  function update(latest) {
    if (!latest) return close();
    pupil = latest;
    setText(status, `${placeOf(pupil)} · ${statusOf(pupil)}`);
    setText(removal, pupil.presence === "removed" ? t("Let back in") : t("Remove from the class"));
  }

  const node = element(
    "div",
    { class: "pupil" },
    element("button", { onclick: close }, t("Back to the class")),
    heading,
    status,
    element("div", { class: "button-row" }, codeButton, removal, actionButton(t("Delete their data"), erase, { class: "danger" })),
    code,
    transcriptOf(pupil),
  );
  update(pupil);
  return { id: pupil.id, node, heading, update };
}
