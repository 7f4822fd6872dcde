// A scene being played.

import { element, replaceChildren } from "../dom.js";
import { t } from "../phrases.js";
import { checklist, checklistSummary, checklistTitle, hasBeliefs, project } from "./checklist.js";
import { composer } from "./composer.js";
import { cueBar, cueEffect, reasons } from "./cues.js";
import { showDialog } from "./dialogs.js";
import { face } from "./face.js";
import { topBar } from "./menu.js";
import { announce } from "./messages.js";
import { button, coloured, icon, iconButton, pageHeading, paragraph, unseen } from "./parts.js";
import { spokenLine, Transcript } from "./transcript.js";

const WORDS_OFFERED = 3;
const AT_END_PX = 24;
const MARGIN_PX = 12;
// On a touch screen, the focus in the box would bring up a keyboard over the conversation.
const hasMouse = () => matchMedia("(pointer: fine)").matches;
const div = (className, ...content) => element("div", { class: className }, content);

export const scenePage = (game, view) => new ScenePage(game, view);

class ScenePage {
  #game;
  #view;
  #previous = null;
  #drawnFrom = new Map();
  #beforeCue = [];
  #focused = null;
  #scrollTo = null;
  #atEnd = true;

  constructor(game, view) {
    this.#game = game;
    this.#view = view;
    this.transcript = new Transcript(game);
    this.cues = cueBar(game);
    this.composer = composer(game, (bubble) => {
      this.pending.append(bubble);
      bubble.scrollIntoView({ block: "nearest" });
    });
    for (const name of [
      "pending",
      "feedback",
      "why",
      "ideas",
      "guide",
      "actions",
      "avatar",
      "portrait",
      "standing",
    ]) {
      this[name] = div(name);
    }
    this.summary = button([], () => this.#showChecklist(), { class: "summary" });
    this.nodes = [this.#header(), this.#main()].map((node) =>
      coloured(node, view.character.colour),
    );
  }

  #header() {
    const { title, place, player, character, commands } = this.#view;
    const playing = player !== t("You") && t("You are {player}", { player });
    const details = [character.name, place, playing].filter(Boolean).join(" · ");
    const notebook = () => this.#game.run("/notebook");
    return topBar(
      this.#game,
      this.avatar,
      div("bar-title", pageHeading(title), paragraph(details, "muted")),
      commands.some(({ name }) => name === "notebook") &&
        iconButton("notebook", t("Notebook"), notebook),
    );
  }

  #main() {
    const { intro, status } = this.#view;
    const onscroll = ({ target }) => {
      this.#atEnd = target.scrollHeight - target.scrollTop - target.clientHeight < AT_END_PX;
    };
    this.log = element(
      "section",
      { class: "log", "aria-label": t("Conversation"), tabindex: 0, onscroll },
      paragraph(intro, "intro"),
      this.transcript.node,
      [this.pending, this.feedback, this.why, this.ideas, this.guide],
    );
    // The end stays in view when an on-screen keyboard takes half of the height.
    new ResizeObserver(() => this.#atEnd && (this.log.scrollTop = this.log.scrollHeight)).observe(
      this.log,
    );
    const listener = paragraph(status.listener_notice, "listener");
    const controls = div("controls", this.actions, this.cues.nodes, listener, this.composer.node);
    const side = element(
      "section",
      { class: "side", "aria-label": checklistTitle(this.#view), tabindex: 0 },
      this.portrait,
      this.standing,
    );
    const keepTyping = (event) => {
      if (document.activeElement === this.composer.input && event.target.closest("button"))
        event.preventDefault();
    };
    const attributes = {
      class: "scene",
      onmousedown: keepTyping,
      onkeydown: (event) => this.#pickLine(event),
    };
    return element("main", attributes, side, div("chat", this.summary, this.log, controls));
  }

  opened(lines) {
    this.transcript.replace(0, lines, { fresh: false });
    const lastTurn = lines.slice(lines.findLastIndex((line) => line.by_player) + 1);
    announce(lines.length === lastTurn.length && !this.#view.introduced && this.#view.intro);
    announce(...lastTurn.map(spokenLine));
    this.#scrollTo = this.guide;
    if (hasMouse()) this.composer.input.focus();
  }

  update(view) {
    this.#previous = this.#view;
    this.#view = view;
    this.#focused = document.activeElement;
  }

  draw(event) {
    if (event.type === "LinesChanged") this.#showLines(event);
    else if (event.type === "Cued") this.#showCue(event);
    else if (event.type === "LessonsChanged") this.#showLessons(event);
    else if (event.type === "Suggested") this.#suggest(event.lines);
    else if (event.type === "ChecklistAsked") this.#showChecklist();
    else if (event.type === "Notice") this.#tell(event.text, event.good ? "good" : "");
    else if (event.type === "Refusal") this.#tell(event.text, "bad");
    else if (event.type === "CareNotice" && !event.urgent) this.#tell(event.text, "care");
    else return false;
    return true;
  }

  // After a reply's events, draw the rest of its view.
  settle() {
    const [view, previous] = [this.#view, this.#previous];
    const { face: who, mood, status, selected } = view;
    this.#redraw(this.avatar, [who, mood], () => face(who, mood));
    this.#redraw(this.portrait, [who, mood], () => [
      face(who, mood),
      coloured(paragraph(who.name, "name"), who.colour),
      paragraph(who.role, "muted"),
    ]);
    this.#redraw(this.standing, [view.checklist, view.advice, view.project], () => [
      element("h2", {}, checklistTitle(view)),
      checklist(view, this.#beforeCue),
      project(view.project, "h2"),
    ]);
    this.#redraw(this.summary, [view.checklist, view.advice], () => {
      const { count, text } = checklistSummary(view);
      return [
        icon("goals"),
        element("b", {}, checklistTitle(view), " ", count),
        element("span", {}, text),
        icon("onward"),
      ];
    });
    this.#redraw(this.why, [view.reasons, view.assumed_reason], () => reasons(this.#game, view));
    this.#redraw(this.actions, [status.actions, status.done, view.may_leave], () =>
      this.#actionButtons(),
    );
    this.#redraw(this.guide, [view.guidance, view.tip], () => {
      announce(view.guidance || view.tip);
      return (
        paragraph(view.guidance, status.success ? "notice good" : "notice") ??
        paragraph(view.tip, "notice tip")
      );
    });
    this.composer.node.hidden = status.done;
    this.cues.row.classList.toggle("invited", Boolean(view.tip));
    this.transcript.highlight(selected.position);
    this.cues.show(selected, this.transcript.lines.at(-1));
    if (previous) this.#announceGoals(previous);
    if (previous && !this.#scrollTo && previous.selected.id !== selected.id) {
      announce(`${t("React to")} ${spokenLine(selected)}`);
      this.transcript.nodeAt(selected.position)?.scrollIntoView({ block: "nearest" });
      this.#atEnd = false;
    }
    this.#moveFocus();
    this.#scroll();
  }

  // Only when its data has changed, so that the focus and any animation are left alone.
  #redraw(node, data, content) {
    const key = JSON.stringify(data);
    if (this.#drawnFrom.get(node) !== key) replaceChildren(node, content());
    this.#drawnFrom.set(node, key);
  }

  #actionButtons() {
    const { status, may_leave: mayLeave } = this.#view;
    const run = (command) => () => this.#game.run(command);
    if (status.done)
      return button(mayLeave ? t("Continue") : t("Try again"), run("/enter"), {
        class: "primary large",
      });
    return Object.entries(status.actions).map(([act, label]) => button(label, run(`/do ${act}`)));
  }

  #showLines({ start, lines }) {
    this.transcript.replace(start, lines, { fresh: true });
    for (const node of [this.feedback, this.ideas, this.pending]) replaceChildren(node);
    this.#beforeCue = [];
    announce(
      ...lines.map((line) => (line.by_player ? line.unsure && line.remark : spokenLine(line))),
    );
    this.#scrollTo =
      this.transcript.nodeAt(lines.find((line) => !line.by_player)?.position) ?? this.guide;
  }

  #showCue(event) {
    const { line, message } = event;
    if (this.transcript.lines.some(({ id }) => id === line.id))
      this.transcript.showCue(line.position, line.cue);
    this.#beforeCue = this.#previous?.checklist ?? [];
    replaceChildren(this.ideas);
    replaceChildren(this.feedback, cueEffect(this.#game, event));
    announce(message);
    this.#scrollTo ??= this.feedback;
  }

  #showLessons({ text, cues }) {
    for (const [position, cue] of Object.entries(cues))
      this.transcript.showCue(Number(position), cue);
    replaceChildren(this.feedback);
    this.#tell(text, "");
  }

  #tell(text, kind) {
    const notice = paragraph(text, `notice ${kind}`);
    // Several notices from one reply stand together, and the next reply's take their place.
    if (this.#scrollTo) this.feedback.append(notice);
    else replaceChildren(this.feedback, notice);
    announce(text);
    this.#scrollTo ??= this.feedback;
  }

  #suggest(lines) {
    const ask = (word) =>
      button(t("{word}?", { word }), () => this.#game.run(`/ask ${word}`), { class: "ask" });
    const buttons = [
      ...lines.map((line) => button(line, () => this.composer.say(line))),
      ...this.#view.words.slice(0, WORDS_OFFERED).map(ask),
    ];
    const attributes = { class: "chips", role: "group", "aria-label": t("You could say:") };
    replaceChildren(
      this.ideas,
      element("div", attributes, paragraph(t("You could say:"), "muted"), buttons),
    );
    announce(`${t("You could say:")} ${lines.join(" · ")}`);
    this.#scrollTo ??= this.ideas;
  }

  #showChecklist() {
    const view = this.#view;
    showDialog(checklistTitle(view), checklist(view, this.#beforeCue), project(view.project, "h3"));
  }

  #announceGoals(previous) {
    if (hasBeliefs(this.#view)) return;
    const wasDone = ({ label }) =>
      previous.checklist.some((item) => item.done && item.label === label);
    const met = this.#view.checklist.filter((item) => item.done && !wasDone(item));
    for (const { label } of met)
      this.feedback.append(paragraph([icon("check"), label, unseen(` ${t("done")}`)], "met"));
    announce(...met.map(({ label }) => `${label}: ${t("done")}`));
  }

  #pickLine(event) {
    const where = { PageUp: "earlier", PageDown: "later" }[event.key];
    if (!where || !event.target.closest(".controls") || event.ctrlKey) return;
    event.preventDefault();
    this.#game.run(`/select ${where}`);
  }

  // To whatever the last step has offered, and never nowhere.
  #moveFocus() {
    const [was, { done }] = [this.#focused, this.#view.status];
    if (document.querySelector("dialog[open]")) return;
    let next = null;
    if (done && !this.#previous?.status.done) next = this.actions.firstChild;
    else if (!was || was === document.body) return;
    else if (was === this.composer.hint) next = this.ideas.querySelector("button");
    else if (this.#scrollTo === this.feedback && was.matches(".cue"))
      next = this.why.querySelector("[aria-pressed=true]");
    else if (was.matches(".line > button")) next = this.cues.row.firstChild;
    else if (!was.isConnected) {
      const typing = hasMouse() ? this.composer.input : this.log;
      next = this.feedback.querySelector(".primary") ?? (done ? this.actions.firstChild : typing);
    }
    next?.focus({ preventScroll: true });
  }

  // As far down as it can go with the start of what is new still in view.
  #scroll() {
    const [node, { log }] = [this.#scrollTo, this];
    this.#scrollTo = null;
    if (!node) return;
    log.scrollTop = node.offsetTop - MARGIN_PX;
    this.#atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < AT_END_PX;
  }
}
