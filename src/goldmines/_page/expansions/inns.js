/** Inns and Cathedrals. The big follower is placed like any figure. */

// prettier-ignore
/** @type {Scene} */
const SCENE = {
  tiles: [[0, 0, "A", 270], [1, 0, "IC15", 0], [2, 0, "W", 0]],
  figures: [["big", 1, [0, 0], "road E"], ["follower", 0, [2, 0], "road W"]],
};

/** @type {Expansion} */
export default {
  tile: "IC15",
  emblems: {
    inn: { drawing: "art-inn", reach: 14 },
    cathedral: { drawing: "art-cathedral", reach: 26 },
  },
  alsoMatters: ({ page }) => page.choices.some(({ kind }) => kind === "big"),
  chapters: () => [{ name: "inns", paragraphs: ["inns_big", "inns_score"], scene: SCENE }],
};
