// Signs the player in, and gives each reply to the page that draws it.

import { replaceChildren } from "../dom.js";
import { call } from "../http.js";
import { t, useLanguage } from "../phrases.js";
import { cardPage } from "./card.js";
import { Connection, untilAnswered } from "./connection.js";
import { closeDialogs, showCare, showChoice, showListing, showNotebook } from "./dialogs.js";
import { endedPage, joinPage, retryPage } from "./join.js";
import { mapPage } from "./map.js";
import { showHelp, showReturnCode } from "./menu.js";
import { announce, clearMessages, showToast, showWaiting } from "./messages.js";
import { scenePage } from "./scene.js";
import { titlePage } from "./title.js";

// Each is given the game and a view. It returns its `nodes`, and may have `opened(lines)`,
// `update(view)`, `draw(event)`, which says whether it drew the event, and `settle()`.
const PAGES = { TitleView: titlePage, MapView: mapPage, CardView: cardPage, SceneView: scenePage };
const root = document.getElementById("page");
let connection, page;

const game = {
  welcome: null,
  view: null,
  // What is in the box, and the lines typed before. They outlast a page.
  draft: "",
  history: [],
  run: (command) => connection.send({ command }),
  say: (text) => connection.send({ text }),
  async choose(option) {
    await game.run(option.command);
    if (option.then) await game.run(option.then);
  },
  async leave() {
    forgetPupil();
    await patiently(() => call("/leave", {}));
    showSignedOut("");
  },
};

const onWaiting = (isWaiting, since) => showWaiting(isWaiting, since, game.welcome?.in_class);
const patiently = (request) => untilAnswered(request, onWaiting);

function show(next, lines = []) {
  page = next;
  replaceChildren(root, page.nodes);
  const heading = root.querySelector("h1");
  document.title = [...new Set([heading.textContent, game.welcome.title])].join(" · ");
  heading.focus({ preventScroll: true });
  page.opened?.(lines);
}

async function onReply({ language, events, view, error }) {
  if (language !== game.welcome.language) await switchLanguage(language);
  const opened = events.find((event) => event.type === "PageChanged");
  game.view = view;
  if (opened) {
    clearMessages();
    show(PAGES[view.type](game, view), opened.lines);
  } else page.update?.(view);
  const refusals = error ? [{ type: "Refusal", text: error }] : [];
  for (const event of [...events, ...refusals]) if (!page.draw?.(event)) draw(event);
  page.settle?.();
}

function draw(event) {
  if (event.type === "Choose") showChoice(event, game);
  else if (event.type === "NotebookOpened") showNotebook(event);
  else if (event.type === "Listing") showListing(event);
  else if (event.type === "HelpAsked") showHelp(game);
  else if (event.type === "CareNotice") showCare(event);
  else if (event.text) showToast(event.text);
}

function onFailure(error) {
  if (error.status === 401) {
    forgetPupil();
    showSignedOut(t("You have been signed out."));
  } else if (error.status === 410) {
    forgetPupil();
    show(endedPage());
  } else if (game.view) showToast(error.message);
  else show(retryPage(game.welcome, error.message));
}

async function switchLanguage(code) {
  const welcome = () => call(`/welcome?lang=${encodeURIComponent(code)}`);
  const [{ title, tagline }] = await patiently(() => Promise.all([welcome(), useLanguage(code)]));
  Object.assign(game.welcome, { title, tagline, language: code });
}

// The next person at this device must find nothing of the last.
function forgetPupil() {
  connection.close();
  closeDialogs();
  clearMessages();
  replaceChildren(root);
  Object.assign(game, { view: null, draft: "", history: [] });
  game.welcome.pupil = null;
}

function showSignedOut(message) {
  if (game.welcome.in_class) showJoin({ message });
  else show(retryPage(game.welcome, message));
  announce(message);
}

function showJoin(form) {
  const onLanguage = async (code, filledIn) => {
    await switchLanguage(code);
    showJoin(filledIn);
  };
  const onJoined = async (pupil, isNew) => {
    const chosen = game.welcome.language;
    await play(pupil);
    if (!isNew || !game.view) return;
    if (chosen !== game.welcome.language) await game.run(`/language ${chosen}`);
    showReturnCode(pupil);
  };
  show(joinPage(game.welcome, form, { onLanguage, onJoined }));
}

function play(pupil) {
  game.welcome.pupil = pupil;
  connection = new Connection({ onReply, onFailure, onWaiting });
  if (game.welcome.in_class) connection.watchPresence();
  return connection.send();
}

function takeCodeFromAddress() {
  const code = location.hash.slice(1);
  if (code) history.replaceState(null, "", location.pathname);
  return code;
}

async function start() {
  const code = takeCodeFromAddress();
  const welcome = await patiently(() => call("/welcome"));
  game.welcome = welcome;
  await patiently(() => useLanguage(welcome.language));
  if (welcome.pupil) await play(welcome.pupil);
  else if (welcome.in_class) showJoin({ code });
  else await patiently(() => call("/join", {})).then(play, onFailure);
}

addEventListener("hashchange", () => {
  const code = takeCodeFromAddress();
  if (game.welcome?.in_class && !game.welcome.pupil) showJoin({ code });
});
// The game may have gone on in another tab, or its author may have edited it.
addEventListener("focus", () => game.view && game.run("/refresh"));
start();
