// A scene being played.

import { element, replaceChildren } from "../dom.js";
import { t } from "../phrases.js";
import { checklist, checklistSummary, checklistTitle, hasBeliefs, project } from "./checklist.js";
import { composer } from "./composer.js";
import { cueBar, reasons } from "./cues.js";
import { showDialog } from "./dialogs.js";
import { face } from "./face.js";
import { Feedback } from "./feedback.js";
import { topBar } from "./menu.js";
import { announce } from "./messages.js";
import { button, coloured, iconButton, pageHeading, paragraph } from "./parts.js";
import { spokenLine, Transcript } from "./transcript.js";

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
  #firstNewLine = null;
  #atEnd = true;
  #avatar = div("avatar");
  #portrait = div("portrait");
  #standing = div("standing");
  #summary = button([], () => this.#showChecklist(), { class: "summary" });
  #pending = div("pending");
  #reasons = div("why");
  #guide = div("guide");
  #actions = div("actions");
  #transcript;
  #feedback;
  #cues;
  #composer;
  #log;

  constructor(game, view) {
    this.#game = game;
    this.#view = view;
    this.#transcript = new Transcript(game);
    this.#feedback = new Feedback(game);
    this.#cues = cueBar(game);
    this.#composer = composer(game, (bubble) => {
      this.#pending.append(bubble);
      bubble.scrollIntoView({ block: "nearest" });
    });
    this.#log = this.#conversation();
    this.nodes = [this.#header(), coloured(this.#main(), view.character.colour)];
  }

  opened(lines) {
    this.#transcript.replace(0, lines, { fresh: false });
    const lastTurn = lines.slice(lines.findLastIndex((line) => line.by_player) + 1);
    const unread = lines.length === lastTurn.length && !this.#view.introduced;
    announce(unread && this.#view.intro, ...lastTurn.map(spokenLine));
    this.#firstNewLine = unread
      ? this.#log.firstChild
      : this.#transcript.nodeAt(lastTurn[0]?.position);
    if (hasMouse()) this.#composer.input.focus();
  }

  update(view) {
    this.#previous = this.#view;
    this.#view = view;
    this.#focused = document.activeElement;
  }

  draw(event) {
    const feedback = this.#feedback;
    if (event.type === "LinesChanged") this.#showLines(event);
    else if (event.type === "Cued") this.#showCue(event);
    else if (event.type === "LessonsChanged") this.#showLessons(event);
    else if (event.type === "ChecklistAsked") this.#showChecklist();
    else if (event.type === "Suggested")
      feedback.suggest(event.lines, this.#view.words, this.#composer.say);
    else if (event.type === "Notice") feedback.tell(event.text, event.good ? "good" : "");
    else if (event.type === "Refusal") feedback.tell(event.text, "bad");
    else if (event.type === "CareNotice" && !event.urgent) feedback.tell(event.text, "care");
    else return false;
    return true;
  }

  // After a reply's events, draw the rest of its view.
  settle() {
    const [view, previous] = [this.#view, this.#previous];
    if (previous && !hasBeliefs(view))
      this.#feedback.showGoalsMet(previous.checklist, view.checklist);
    this.#showSide(view);
    this.#showControls(view);
    this.#transcript.highlight(view.selected.position);
    this.#moveFocus();
    this.#scroll();
    this.#firstNewLine = null;
    this.#feedback.isNew = false;
  }

  #header() {
    const { title, place, character, commands } = this.#view;
    const details = [character.name, place].filter(Boolean).join(" · ");
    const notebook = iconButton("notebook", t("Notebook"), () => this.#game.run("/notebook"));
    return topBar(
      this.#game,
      this.#avatar,
      div("bar-title", pageHeading(title), paragraph(details, "muted")),
      commands.some(({ name }) => name === "notebook") && notebook,
    );
  }

  #conversation() {
    const { intro, player } = this.#view;
    const playing = player !== t("You") && element("b", {}, t("You are {player}", { player }));
    const log = element(
      "section",
      {
        class: "log",
        "aria-label": t("Conversation"),
        tabindex: 0,
        onscroll: () => this.#noteEnd(),
      },
      div("intro", paragraph(intro), playing),
      [this.#transcript.node, this.#feedback.node, this.#reasons, this.#guide, this.#pending],
    );
    // The end stays in view when an on-screen keyboard takes half of the height.
    new ResizeObserver(() => this.#atEnd && log.scrollTo(0, log.scrollHeight)).observe(log);
    return log;
  }

  #main() {
    const { node: form, input } = this.#composer;
    const listener = paragraph(this.#view.status.listener_notice, "listener");
    const controls = div("controls", this.#actions, this.#cues.nodes, listener, form);
    controls.addEventListener("keydown", (event) => this.#pickLine(event));
    const about = { class: "side", "aria-label": checklistTitle(this.#view), tabindex: 0 };
    const keepTyping = (event) => {
      if (document.activeElement === input && event.target.closest("button, .word"))
        event.preventDefault();
    };
    return element(
      "main",
      { class: "scene", onmousedown: keepTyping },
      element("section", about, this.#portrait, this.#standing),
      div("chat", this.#summary, this.#log, controls),
    );
  }

  // Only when its data has changed, so that the focus and any animation are left alone.
  #redraw(node, data, content) {
    const key = JSON.stringify(data);
    if (this.#drawnFrom.get(node) !== key) replaceChildren(node, content());
    this.#drawnFrom.set(node, key);
  }

  #showSide(view) {
    const { face: who, mood } = view;
    this.#redraw(this.#avatar, [who, mood], () => face(who, mood));
    this.#redraw(coloured(this.#portrait, who.colour), [who, mood], () => [
      face(who, mood),
      paragraph(who.name, "name"),
      paragraph(who.role, "muted"),
    ]);
    this.#redraw(this.#standing, [view.checklist, view.advice, view.project], () => [
      element("h2", {}, checklistTitle(view)),
      checklist(view, this.#beforeCue),
      project(view.project, "h2"),
    ]);
    this.#redraw(this.#summary, [view.checklist, view.advice], () => checklistSummary(view));
  }

  #showControls(view) {
    const { status, guidance, tip } = view;
    const run = (command) => () => this.#game.run(command);
    const onward = view.may_leave ? t("Continue") : t("Try again");
    this.#redraw(this.#reasons, [view.reasons, view.assumed_reason], () =>
      reasons(this.#game, view),
    );
    this.#redraw(this.#actions, [status.actions, status.done, onward], () =>
      status.done
        ? button(onward, run("/enter"), { class: "primary large" })
        : Object.entries(status.actions).map(([act, label]) => button(label, run(`/do ${act}`))),
    );
    this.#redraw(this.#guide, [guidance, tip], () => {
      announce(guidance || tip);
      return paragraph(
        guidance || tip,
        status.done && status.success ? "notice good" : "notice tip",
      );
    });
    this.#composer.node.hidden = status.done;
    this.#cues.row.classList.toggle("invited", Boolean(tip));
    this.#cues.show(view.selected, this.#transcript.lines.at(-1));
  }

  #showLines({ start, lines }) {
    this.#transcript.replace(start, lines, { fresh: true });
    this.#feedback.clear();
    this.#beforeCue = [];
    announce(
      ...lines.map((line) => (line.by_player ? line.unsure && line.remark : spokenLine(line))),
    );
    const first = lines.find((line) => !line.by_player) ?? this.#transcript.lines.at(-1);
    this.#firstNewLine = this.#transcript.nodeAt(first.position);
  }

  #showCue(event) {
    const { id, position, cue } = event.line;
    if (this.#transcript.lines.some((line) => line.id === id))
      this.#transcript.showCue(position, cue);
    this.#beforeCue = this.#previous?.checklist ?? [];
    this.#feedback.showCue(event);
  }

  #showLessons({ text, cues }) {
    for (const [position, cue] of Object.entries(cues)) this.#transcript.showCue(+position, cue);
    this.#feedback.tell(text);
  }

  #showChecklist() {
    const view = this.#view;
    showDialog(checklistTitle(view), checklist(view, this.#beforeCue), project(view.project, "h3"));
  }

  #pickLine(event) {
    const where = { PageUp: "earlier", PageDown: "later" }[event.key];
    if (!where || event.ctrlKey) return;
    event.preventDefault();
    this.#game.run(`/select ${where}`);
  }

  // To whatever the last step has offered, and never nowhere.
  #moveFocus() {
    if (!document.querySelector("dialog[open]")) this.#nextFocus()?.focus({ preventScroll: true });
  }

  #nextFocus() {
    const [was, { done }, feedback] = [this.#focused, this.#view.status, this.#feedback];
    if (done && !this.#previous?.status.done) return this.#actions.firstChild;
    if (!was || was === document.body) return null;
    if (was.isConnected) {
      if (was.matches(".line > button")) return this.#cues.row.firstChild;
      if (!feedback.isNew) return null;
      if (was === this.#composer.hint) return feedback.node.querySelector(".ideas button");
      return was.matches(".cue") ? this.#reasons.querySelector("[aria-pressed=true]") : null;
    }
    const typing = hasMouse() ? this.#composer.input : this.#log;
    return feedback.node.querySelector(".primary") ?? (done ? this.#actions.firstChild : typing);
  }

  // As far down as it can go with the start of what is new still in view.
  #scroll() {
    const { selected } = this.#view;
    const start = this.#firstNewLine ?? (this.#feedback.isNew ? this.#feedback.node : null);
    if (start) this.#log.scrollTop = start.offsetTop - MARGIN_PX;
    else if (this.#previous && this.#previous.selected.id !== selected.id) {
      announce(`${t("React to")} ${spokenLine(selected)}`);
      this.#transcript.nodeAt(selected.position)?.scrollIntoView({ block: "nearest" });
    } else return;
    this.#noteEnd();
  }

  #noteEnd() {
    const { scrollHeight, scrollTop, clientHeight } = this.#log;
    this.#atEnd = scrollHeight - scrollTop - clientHeight < AT_END_PX;
  }
}
