// Picking a character.

import { characterArt } from "./art.js";
import { button, element, fill, onChange } from "./dom.js";

export const changeCharacter = ({ own, names }, turnTo) =>
  button([characterArt(own), `You are ${names[own - 1]}. Change`], () => turnTo("character"), {
    class: "quiet",
    "data-key": "character",
  });

export function pickingScreen(link, turnTo) {
  const grid = element("div", { class: "characters", role: "group", "aria-label": "Characters" });
  const done = button("Done", () => turnTo("table"), { class: "go" });
  const header = element("header", {}, element("h1", {}, "Character"), done);
  const draw = onChange(({ own, taken, names }) => {
    const choice = (label, index) =>
      button([characterArt(index + 1), label], () => link.send({ type: "character", character: index + 1 }), {
        disabled: taken.includes(index + 1),
        "aria-pressed": String(own === index + 1),
        "data-key": `character-${index + 1}`,
      });
    fill(grid, names.map(choice));
  });
  return { node: element("section", { class: "setup stack" }, header, grid), update: ({ picking }) => draw(picking) };
}
