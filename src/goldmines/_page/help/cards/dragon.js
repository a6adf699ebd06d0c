/** The rules card of The Princess and the Dragon. */

import { drawingAt, legend, numberAt, sign } from "../illustrations.js";

// prettier-ignore
/** @type {Point[]} */
const STEPS = [[50, 175], [125, 175], [125, 80], [250, 80], [250, 175], [318, 175]];
const WALK = `<path d="M50 80L${STEPS.join("L")}" fill="none" stroke="#fff" stroke-width="4"
  stroke-linecap="round" stroke-dasharray="1 8"/>`;

/** @param {Point} point @param {number} index */
const step = ([x, y], index) =>
  `<circle cx="${x}" cy="${y}" r="14" fill="#fffdf7"/>${numberAt(index + 1, [x, y], 20)}`;

// prettier-ignore
/** @type {Scene} */
const SCENE = {
  tiles: [
    [0, 0, "PD1", 0], [1, 0, "B", 0], [2, 0, "E", 0], [3, 0, "B", 0],
    [0, 1, "V", 270], [1, 1, "PD16", 0], [2, 1, "U", 0], [3, 1, "U", 0],
  ],
  figures: [["follower", 1, [1, 0], "monastery"], ["follower", 0, [3, 0], "monastery"]],
  drawing: [
    WALK,
    drawingAt("piece-dragon", [358, 155]),
    ...STEPS.map(step),
    drawingAt("piece-fairy", [378, 52]),
  ].join(""),
};

/** @type {RulesCard} */
export const card = {
  tile: "PD4",
  alsoMatters: ({ page }) => page.choices.some(({ kind }) => kind === "fairy"),
  chapters: ({ expansions }) => [
    {
      name: "dragon",
      paragraphs: [
        legend({
          dragon_volcano: sign("sign-volcano"),
          dragon_walk: sign("sign-dragon"),
          dragon_portal: sign("sign-portal"),
          dragon_princess: sign("sign-princess"),
          dragon_fairy: sign("piece-fairy"),
        }),
        expansions.includes("mage") && "dragon_magic",
      ],
      scene: SCENE,
      ours: [
        "dragon_ours_alike",
        (expansions.includes("abbot") || expansions.includes("messengers")) && "dragon_ours_three",
        expansions.includes("flier") && "dragon_ours_flight",
        expansions.includes("mage") && "dragon_ours_magic",
      ],
    },
  ],
};
