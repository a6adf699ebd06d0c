/** The River. Its tiles are laid like any others, so it has only its rules to show. */

// prettier-ignore
/** @type {Scene} */
const SCENE = { tiles: [[0, 0, "RI1", 0], [1, 0, "RI5", 0], [2, 0, "RI2", 0]] };

/** @type {Expansion} */
export default {
  tile: "RI5",
  chapters: () => [{ name: "river", paragraphs: ["river_lay"], scene: SCENE }],
};
