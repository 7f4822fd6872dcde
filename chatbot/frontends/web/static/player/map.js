// The map: any scene, to play by itself. A long game is shown one floor at a time.

import { element, replaceChildren } from "../dom.js";
import { t } from "../phrases.js";
import { face } from "./face.js";
import { topBar } from "./menu.js";
import { announce } from "./messages.js";
import { button, capitalised, coloured, iconButton, pageHeading, paragraph } from "./parts.js";

export function mapPage(game, view) {
  const floor = element("div", { class: "sheet map" });
  const preview = element("section", { class: "preview", "aria-labelledby": "preview-title" });
  const select = (id) => game.run(`/map ${id}`);
  const visit = (id) => game.run(`/visit ${id}`);
  const standings = {
    won: `✓ ${t("won")}`,
    lost: `✗ ${t("lost")}`,
    current: `● ${t("you are here")}`,
  };

  function tile(scene) {
    const chosen = scene.id === view.selected;
    const label = [
      face(scene.character, { won: 2, lost: -1 }[scene.standing]),
      element("strong", {}, `${view.scenes.indexOf(scene.id) + 1}. ${scene.title}`),
      element("small", { class: "muted" }, scene.room || scene.character.name),
      element("small", { class: scene.standing }, standings[scene.standing]),
    ];
    const node = button(label, () => (chosen ? visit : select)(scene.id), {
      class: scene.branched_to ? "tile branched" : "tile",
      "aria-current": chosen && "true",
    });
    return element("li", {}, coloured(node, scene.character.colour));
  }

  function otherFloors() {
    const first = view.scenes.indexOf(view.floor[0].id);
    const [before, after] = [view.scenes[first - 1], view.scenes[first + view.floor.length]];
    return element(
      "div",
      { class: "chips" },
      before && button(t("Earlier scenes"), () => select(before)),
      after && button(t("Later scenes"), () => select(after)),
    );
  }

  function draw() {
    const scene = view.floor.find((one) => one.id === view.selected);
    const scenes = [...new Set(view.leads_to)].join(", ");
    const title = scene.optional ? `${scene.title} (${t("optional")})` : scene.title;
    const tiles = element("ol", { class: "tiles" }, view.floor.map(tile));
    replaceChildren(floor, paragraph(capitalised(view.purpose), "muted"), tiles, otherFloors());
    replaceChildren(
      coloured(preview, scene.character.colour),
      element("h2", { id: "preview-title" }, title),
      element(
        "div",
        { class: "preview-text", tabindex: 0 },
        paragraph(view.intro),
        scenes && paragraph(t("Can lead to: {scenes}", { scenes }), "muted"),
      ),
      button(t("Talk to {name}", scene.character), () => visit(scene.id), { class: "primary" }),
    );
  }

  function update(next) {
    if (next.selected === view.selected) return;
    view = next;
    draw();
    floor.querySelector("[aria-current]").focus();
    announce(view.intro);
  }

  draw();
  const back = view.has_title && iconButton("back", t("Title screen"), () => game.run("/title"));
  return {
    nodes: [
      topBar(game, back, pageHeading(view.heading)),
      element("main", { class: "column" }, floor, preview),
    ],
    opened: () => floor.querySelector("[aria-current]").scrollIntoView({ block: "nearest" }),
    update,
  };
}
