// The title screen.

import { element } from "../dom.js";
import { face } from "./face.js";
import { topBar } from "./menu.js";
import { button, coloured, pageHeading, paragraph, picture } from "./parts.js";

// The character smiles while the button is pointed at.
function hostButton(option, host, choose) {
  const node = button([face(host), element("span", {}, option.label)], choose, { class: "host" });
  const moods = { pointerenter: 2, focus: 2, pointerleave: "calm", blur: "calm" };
  for (const [name, mood] of Object.entries(moods)) {
    node.addEventListener(name, () => node.firstChild.replaceWith(face(host, mood)));
  }
  return coloured(node, host.colour);
}

export function titlePage(game, view) {
  const [hosts, others] = [[], []];
  view.options.forEach((option, at) => {
    const choose = () => game.choose(option);
    if (view.hosts[at]) hosts.push(hostButton(option, view.hosts[at], choose));
    else others.push(button(option.label, choose, { class: at === 0 && "primary large" }));
  });
  const main = element(
    "main",
    { class: "sheet cover" },
    picture(view.picture, view.tint),
    pageHeading(view.title),
    paragraph(view.tagline, "tagline"),
    others.shift(),
    hosts.length > 0 && element("div", { class: "hosts" }, hosts),
    element("div", { class: "chips" }, others),
  );
  return { nodes: [topBar(game, paragraph("cuetalk", "bar-title muted")), main] };
}
