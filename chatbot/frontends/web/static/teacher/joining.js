// How pupils join, on the teacher's page and alone on a projector.

import { element, replaceChildren } from "../dom.js";
import { t } from "../phrases.js";
import { actionButton, confirmed } from "./asking.js";
import { get, post } from "./server.js";

function details({ urls, code, qr }) {
  return [
    element("img", { src: qr, alt: t("QR code of the address and the join code") }),
    element(
      "dl",
      {},
      element("dt", {}, t("Address")),
      urls.map((url) => element("dd", { class: "address" }, url.replace(/\/$/, ""))),
      element("dt", {}, t("Join code")),
      element("dd", { class: "join-code" }, code),
    ),
  ];
}

export function localNotice() {
  const notice = t(
    "This server answers this machine only, and lines that need care are not kept. For a class, start it with --class.",
  );
  const link = element("a", { href: "/", target: "_blank" }, t("Open the game"));
  return element("p", { class: "panel" }, notice, " ", link);
}

// `page` is all the rest, which is hidden while the projector view is up.
export function joiningPanel(page, title) {
  const [small, large] = [element("div", { class: "joining" }), element("div", { class: "joining" })];
  const projector = element(
    "main",
    { class: "projector", hidden: true, tabindex: -1 },
    element("h1", {}, title),
    large,
    element("button", { onclick: stopProjecting }, t("Back to the teacher's page")),
  );
  const project = element("button", { class: "primary", onclick: startProjecting }, t("Projector view"));
  let shownCode, ownAddress;

  function show(joining) {
    shownCode = joining.code;
    for (const place of [small, large]) replaceChildren(place, details(joining));
  }

  // Leaving full screen shows the address bar, so the secret link is taken out of it too.
  function startProjecting() {
    ownAddress = location.href;
    history.replaceState(null, "", "/");
    [page.hidden, projector.hidden] = [true, false];
    projector.focus();
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  function stopProjecting() {
    if (document.fullscreenElement) document.exitFullscreen();
    history.replaceState(null, "", ownAddress);
    [page.hidden, projector.hidden] = [false, true];
    project.focus();
  }

  async function changeCode() {
    const consequences = t("The old code and its QR code stop working. Pupils who have joined stay.");
    if (await confirmed(t("Make a new join code?"), consequences, t("New join code"))) {
      show(await post("joining/new-code"));
    }
  }

  const node = element(
    "section",
    { class: "panel joining-panel", "aria-label": t("Joining") },
    small,
    element("div", { class: "button-row" }, project, actionButton(t("New join code"), changeCode)),
  );
  const update = async (code) => code !== shownCode && show(await get("joining"));
  return { node, projector, update };
}
