// Joining a class, as a new pupil or with a return code.

import { element, replaceChildren } from "../dom.js";
import { call } from "../http.js";
import { t } from "../phrases.js";
import { cueFace } from "./face.js";
import { button, icon, pageHeading, paragraph } from "./parts.js";

const LONGEST_NICKNAME = 24;
const CODE = { class: "code", autocapitalize: "characters", maxlength: 20 };

function field(name, label, value, attributes, advice) {
  const input = element("input", {
    id: name,
    name,
    value,
    required: true,
    autocomplete: "off",
    spellcheck: "false",
    "aria-describedby": advice && `${name}-advice`,
    ...attributes,
  });
  const below = advice && element("small", { id: `${name}-advice`, class: "muted" }, advice);
  return element("div", { class: "field" }, element("label", { for: name }, label), input, below);
}

function cover(welcome, ...content) {
  const faces = element("div", { class: "cue-row" }, [-2, -1, 0, 1, 2].map(cueFace));
  const top = [faces, pageHeading(welcome.title), paragraph(welcome.tagline, "tagline")];
  return element("main", { class: "sheet cover join" }, top, content);
}

// `given` is what the form starts with, and any `message` about why it is shown.
export function joinPage(welcome, given, { onLanguage, onJoined }) {
  let { returning = false, message, ...values } = given;
  let sending = false;
  const form = element("form", { class: "panel stack", onsubmit: submit });
  const problem = element("p", { role: "alert", class: "problem" }, message);
  const typed = () => Object.fromEntries(new FormData(form));

  async function submit(event) {
    event.preventDefault();
    if (sending) return;
    sending = true;
    problem.textContent = "";
    try {
      await onJoined(await call("/join", { ...typed(), lang: welcome.language }), !returning);
    } catch (error) {
      problem.textContent = error.status ? error.message : t("No connection. Try again.");
    }
    sending = false;
  }

  function switchForm() {
    values = { ...values, ...typed() };
    returning = !returning;
    problem.textContent = "";
    draw();
    form.querySelector("input").focus();
  }

  function draw() {
    const advice = t("One that your teacher will recognise, but not your full name.");
    const warning = t(
      "Your teacher can read everything you type here, including anything worrying.",
    );
    replaceChildren(
      form,
      returning
        ? field("return_code", t("Your return code"), values.return_code, CODE)
        : [
            field("code", t("Join code"), values.code, CODE),
            field(
              "nickname",
              t("Nickname"),
              values.nickname,
              { maxlength: LONGEST_NICKNAME },
              advice,
            ),
          ],
      element("p", { id: "warning" }, icon("eye"), warning),
      problem,
      element("button", { class: "primary", "aria-describedby": "warning" }, t("Join")),
      button(returning ? t("I am new here") : t("I have played before"), switchForm, {
        class: "quiet",
      }),
    );
  }

  const languages = Object.entries(welcome.languages).map(([code, name]) => {
    const choose = () => onLanguage(code, { ...values, ...typed(), returning });
    return button(name, choose, { lang: code, "aria-pressed": String(code === welcome.language) });
  });
  draw();
  return {
    nodes: cover(
      welcome,
      languages.length > 1 && element("div", { class: "chips" }, languages),
      form,
    ),
  };
}

export function retryPage(welcome, message) {
  const retry = button(t("Try again"), () => location.reload(), { class: "primary" });
  return { nodes: cover(welcome, paragraph(message), retry) };
}

export function endedPage() {
  const text = t("Thank you for playing. You can close this page.");
  return { nodes: cover({ title: t("The class has ended"), tagline: text }) };
}
