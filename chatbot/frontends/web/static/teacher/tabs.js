// Shows one section at a time, and keeps that one fresh.

import { element } from "../dom.js";
import { t } from "../phrases.js";
import { ignoreHttpError } from "./server.js";

const REFRESH_MS = 10000;

export function mountTabs(container, sections) {
  const tabs = sections.map(tabOf);
  let current;

  function tabOf({ id, title, mount }) {
    const body = element("div");
    const tab = { id, start: () => mount(body) };
    tab.button = element(
      "button",
      { id: `tab-${id}`, role: "tab", "aria-controls": `panel-${id}`, onclick: () => show(tab) },
      title,
    );
    tab.panel = element(
      "section",
      { id: `panel-${id}`, role: "tabpanel", "aria-labelledby": `tab-${id}` },
      element("h2", { class: "visually-hidden" }, title),
      body,
    );
    return tab;
  }

  function show(chosen) {
    current = chosen;
    for (const tab of tabs) {
      tab.button.setAttribute("aria-selected", tab === chosen);
      tab.button.tabIndex = tab === chosen ? 0 : -1;
      tab.panel.hidden = tab !== chosen;
    }
    history.replaceState(null, "", `#${chosen.id}`);
    refresh();
  }

  async function refresh() {
    if (container.closest("[hidden]")) return;
    const tab = current;
    tab.section ??= tab.start();
    try {
      await (await tab.section).refresh();
    } catch (error) {
      ignoreHttpError(error);
    }
  }

  function onkeydown(event) {
    const at = tabs.indexOf(current);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    show(tabs.at(to % tabs.length));
    current.button.focus();
  }

  const list = { role: "tablist", "aria-label": t("Teacher's page"), onkeydown };
  container.append(
    element("div", list, tabs.map((tab) => tab.button)),
    ...tabs.map((tab) => tab.panel),
  );
  show(tabs.find((tab) => `#${tab.id}` === location.hash) ?? tabs[0]);
  const timer = setInterval(refresh, REFRESH_MS);
  return { refresh, stop: () => clearInterval(timer) };
}
