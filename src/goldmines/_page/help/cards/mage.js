/** The rules card of Mage and Witch. */

import { drawingAt, legend, sign } from "../illustrations.js";

// prettier-ignore
/** @type {Scene} */
const SCENE = {
  tiles: [
    [0, 0, "E", 90], [1, 0, "F", 0], [2, 0, "E", 270],
    [0, 1, "A", 270], [1, 1, "U", 0], [2, 1, "W", 0],
  ],
  figures: [["follower", 0, [0, 0], "city E"], ["follower", 1, [2, 1], "road W"]],
  drawing: drawingAt("piece-mage", [180, 50]) + drawingAt("piece-witch", [150, 148]),
};

/** @type {RulesCard} */
export const card = {
  tile: "MW5",
  chapters: () => [
    {
      name: "mage",
      paragraphs: [
        legend({
          mage_hat: sign("sign-magic"),
          mage_adds: sign("piece-mage"),
          mage_witch: sign("piece-witch"),
        }),
        "mage_leave",
      ],
      scene: SCENE,
    },
  ],
};
