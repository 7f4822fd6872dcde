// The teacher's page: its header, the care alert, the tabs, and the connection's state.

import { element, replaceChildren } from "../dom.js";
import { t, useLanguage } from "../phrases.js";
import { actionButton, confirmed } from "./asking.js";
import { carePanel } from "./care.js";
import { joiningPanel, localNotice } from "./joining.js";
import { sections } from "./sections.js";
import { get, ignoreHttpError, post } from "./server.js";
import { mountTabs } from "./tabs.js";
import { setText } from "./updating.js";

const RETRY_MS = 2000;
const SLOW_MS = 4000;

async function loaded() {
  for (;;) {
    try {
      const about = await get("about", { lang: navigator.languages.join() });
      await useLanguage(about.language);
      return about;
    } catch (error) {
      replaceChildren(document.body, element("p", { role: "alert" }, error.message));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

const about = await loaded();
const [page, main] = [element("div"), element("main")];
const connection = element("p", { role: "alert", class: "connection" });
const care = carePanel(poll);
const joining = joiningPanel(page, about.title);
const ticks = new Worker(new URL("ticks.js", import.meta.url));
let [askedAt, unseen, over] = [0, 0, false];

function showTitle() {
  const lost = connection.textContent && t("No connection");
  const notice = lost || (unseen ? t("Needs care") : t("Teacher's page"));
  // A class may be reading the tab's title beside the projector view.
  const title = page.hidden ? about.title : `${notice} · ${about.title}`;
  document.title = unseen ? `(${unseen}) ${title}` : title;
}

function showLost() {
  setText(connection, t("No connection to the server. You are not alerted until it is back. Trying again…"));
  showTitle();
}

async function poll() {
  if (askedAt) return Date.now() - askedAt > SLOW_MS && showLost();
  askedAt = Date.now();
  try {
    const status = await get("status");
    if (over) return;
    care.update(status.flags);
    unseen = status.flags.filter((flag) => !flag.seen).length;
    if (connection.textContent) tabs.refresh();
    setText(connection, "");
    showTitle();
    if (about.in_class) await joining.update(status.code);
  } catch (error) {
    ignoreHttpError(error);
    if (over) return;
    if (error.status === 410) showEnded();
    else showLost();
  } finally {
    askedAt = 0;
  }
}

async function endClass() {
  const consequences = t(
    "This deletes every pupil's nickname, game and transcript, the lines that needed care, your answers and all that the class has taught. Then the server stops. It cannot be undone: download the CSV files first if you need them.",
  );
  if (await confirmed(t("End the class?"), consequences, t("Delete everything and stop"))) {
    await post("end");
    showEnded();
  }
}

function showEnded() {
  over = true;
  ticks.terminate();
  tabs.stop();
  const heading = element("h1", { tabindex: -1 }, t("The class has ended"));
  const text = t("All of its data has been deleted, and the server is stopping. You can close this page.");
  replaceChildren(document.body, element("main", {}, heading, element("p", {}, text)));
  document.title = heading.textContent;
  heading.focus();
}

replaceChildren(
  page,
  element("div", { class: "alerts" }, connection, care.alert),
  element(
    "header",
    {},
    element("h1", {}, about.title, " ", element("span", { class: "muted" }, t("Teacher's page"))),
    actionButton(t("End the class"), endClass),
  ),
  main,
);
replaceChildren(main, about.in_class ? [joining.node, care.list] : localNotice());
replaceChildren(document.body, page, joining.projector);
const tabs = mountTabs(main, sections(about));
new MutationObserver(showTitle).observe(page, { attributeFilter: ["hidden"] });
ticks.onmessage = poll;
showTitle();
poll();
