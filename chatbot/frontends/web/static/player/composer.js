// The box that the player types in. A line that the game did not take comes back to it.

import { element } from "../dom.js";
import { t } from "../phrases.js";
import { showToast } from "./messages.js";
import { icon, iconButton, paragraph } from "./parts.js";

const NOTICEABLE_MS = 400;

const squeezed = (text) => text.normalize("NFKC").replace(/\s+/g, " ").trim();

function wasTaken(text, reply) {
  if (!reply || reply.error) return false;
  if (!reply.stale) return true;
  // The first try may have got through, with only its reply lost.
  const last = reply.events[0].lines.findLast((line) => line.by_player);
  return last !== undefined && squeezed(last.text) === squeezed(text);
}

// `onPending` is given the bubble of a line whose reply is slow to come.
export function composer(game, onPending) {
  const invitation = t("Say something to {name}", game.view.character);
  const input = element("input", {
    id: "say",
    value: game.draft,
    "aria-label": invitation,
    placeholder: invitation,
    autocomplete: "off",
    enterkeyhint: "send",
    oninput: () => (game.draft = input.value),
    onkeydown,
  });
  let recalled = 0;

  function put(text) {
    game.draft = text;
    // The page may have been drawn afresh since the line was sent.
    const box = document.getElementById(input.id);
    if (box) box.value = text;
  }

  async function say(text) {
    const pending = element(
      "div",
      { class: "line mine" },
      element("div", { class: "bubble" }, paragraph(text)),
    );
    const timer = setTimeout(() => onPending(pending), NOTICEABLE_MS);
    const { pupil } = game.welcome;
    const reply = await game.say(text);
    clearTimeout(timer);
    pending.remove();
    if (game.welcome.pupil !== pupil || reply?.events.some(({ type }) => type === "CareNotice"))
      return;
    if (wasTaken(text, reply)) game.history.push(text);
    else {
      put(`${text} ${game.draft}`.trim());
      if (reply?.stale) showToast(t("The game had moved on. Check your line before you send it."));
    }
  }

  function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    recalled = 0;
    put("");
    say(text);
  }

  function onkeydown(event) {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const earlier = (back) => (back ? game.history.at(-back) : "");
    if (!input.value) recalled = 0;
    if (!step || event.isComposing || input.value !== earlier(recalled)) return;
    event.preventDefault();
    recalled = Math.min(Math.max(recalled + step, 0), game.history.length);
    put(earlier(recalled));
  }

  const hint = iconButton("hint", t("Ideas for what to say"), () => game.run("/hint"));
  const send = element("button", { class: "round primary", "aria-label": t("Send") }, icon("send"));
  return {
    node: element("form", { class: "composer", onsubmit }, hint, input, send),
    input,
    hint,
    say,
  };
}
