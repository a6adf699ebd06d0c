/** The rules card of The Ferries. */

import { drawingAt } from "../illustrations.js";

// prettier-ignore
/** @type {Scene} */
const SCENE = {
  tiles: [[0, 0, "A", 270], [1, 0, "FE2", 0], [2, 0, "W", 0]],
  figures: [["follower", 1, [0, 0], "road E"]],
  drawing: drawingAt("piece-ferry-E-W", [150, 50]),
};

/** @type {RulesCard} */
export const card = {
  tile: "FE2",
  chapters: ({ expansions }) => [
    {
      name: "ferries",
      paragraphs: [
        "ferries_lay",
        "ferries_move",
        "ferries_score",
        expansions.includes("traders") && "ferries_builder",
      ],
      scene: SCENE,
      ours: [expansions.includes("traders") && "ferries_ours"],
    },
  ],
};
