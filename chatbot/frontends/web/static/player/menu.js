// The bar at the top of every page, its menu, and the help.

import { element } from "../dom.js";
import { t } from "../phrases.js";
import { dialogButton, showDialog } from "./dialogs.js";
import { icon, iconButton, list, paragraph } from "./parts.js";

export function topBar(game, ...content) {
  const { in_class: inClass, pupil } = game.welcome;
  const menu = iconButton("menu", t("Menu"), () => showMenu(game));
  const reminder = [icon("eye"), t("Your teacher can read what you type."), " "];
  return element(
    "header",
    {},
    element("div", { class: "bar" }, content, menu),
    inClass && paragraph([reminder, element("bdi", {}, pupil.nickname)], "reminder"),
  );
}

function showMenu(game) {
  const { view, welcome } = game;
  const entry = (label, command, more) => dialogButton(label, () => game.run(command), more);
  const group = (...entries) => element("div", { class: "menu-group" }, entries);
  const inScene = view.type === "SceneView";
  const languages = Object.entries(welcome.languages).filter(([code]) => code !== welcome.language);
  showDialog(
    t("Menu"),
    inScene &&
      group(
        entry(t("Retry this line"), `/retry ${view.selected.position + 1}`),
        entry(t("Restart the scene"), "/restart"),
        entry(t("Undo a lesson"), "/undo"),
        entry(t("Redo a lesson"), "/redo"),
        view.skippable && entry(t("Skip this scene"), "/next"),
        entry(t("Leave the scene"), "/back"),
      ),
    group(
      view.type !== "TitleView" && entry(t("Title screen"), "/title"),
      view.type !== "MapView" && entry(t("Map"), "/map"),
      entry(t("How you changed them"), "/characters"),
      dialogButton(t("Help"), () => showHelp(game)),
      languages.map(([code, name]) => entry(name, `/language ${code}`, { lang: code })),
    ),
    welcome.in_class && [
      returnCode(welcome.pupil),
      dialogButton(t("Leave this device"), () => confirmLeaving(game)),
    ],
  );
}

function returnCode(pupil) {
  const code = pupil.return_code.match(/.{1,4}/g).join("-");
  const label = t("Return code of {name}", { name: pupil.nickname });
  return paragraph([label, " ", element("code", {}, code)], "return-code");
}

function returnAdvice() {
  return paragraph(
    t("Write this code down, and keep it to yourself. It opens your game on any device."),
  );
}

export function showReturnCode(pupil) {
  const onward = dialogButton(t("Got it"), null, { class: "primary" });
  showDialog(t("You're in!"), returnCode(pupil), returnAdvice(), onward);
}

function confirmLeaving(game) {
  const leave = dialogButton(t("Leave this device"), game.leave, { class: "primary" });
  const answers = element("div", { class: "menu-group" }, dialogButton(t("Keep playing")), leave);
  showDialog(t("Leave this device?"), returnCode(game.welcome.pupil), returnAdvice(), answers);
}

export function showHelp({ view }) {
  const topic = (heading, text) => [element("h3", {}, heading), paragraph(text)];
  const commands = (view.commands ?? []).map((command) => [
    element("code", {}, `/${command.name} ${command.arguments.replace("[N]", "")}`.trim()),
    ` ${command.summary}`,
  ]);
  showDialog(
    t("Help"),
    topic(
      t("Talk"),
      t(
        "Talk in your own words. Ask for what is on your checklist, then say goodbye. The light bulb suggests things to say. Pick an underlined word to ask about it.",
      ),
    ),
    topic(
      t("React"),
      t(
        "Characters learn from your face. Pick one of the five faces to react to their last turn, or pick an earlier line first. After a frown, you can say why. Lessons last, and Undo takes one back.",
      ),
    ),
    topic(
      t("With a keyboard"),
      t(
        "Type :( or :) alone on a line to react. Page Up and Page Down pick a line, and ↑ brings back what you typed.",
      ),
    ),
    commands.length > 0 && [element("h3", {}, t("Commands you can type")), list(commands, "plain")],
  );
}
