/** The positions that illustrate the first screen and the base game's rules. */

// prettier-ignore
/** @type {Record<string, Scene>} */
export const SCENES = {
  cover: {
    tiles: [
      [0, 0, "B", 0], [1, 0, "M", 180], [2, 0, "GM3", 270], [3, 0, "V", 0],
      [0, 1, "V", 270], [1, 1, "P", 90], [2, 1, "GM6", 0], [3, 1, "W", 90],
      [0, 2, "K", 180], [1, 2, "GM4", 0], [2, 2, "V", 90], [3, 2, "A", 180],
    ],
    figures: [
      ["follower", 0, [1, 0], "city E"], ["follower", 1, [3, 1], "road W"],
      ["follower", 2, [0, 0], "monastery"], ["follower", 5, [2, 2], "field NNE"],
    ],
    gold: [[2, 0, 1], [2, 1, 3], [1, 2, 2]],
  },
  turn: {
    tiles: [[0, 0, "D", 0], [1, 0, "V", 0]],
    figures: [["follower", 0, [1, 0], "road S"]],
  },
  road: {
    tiles: [[0, 0, "A", 270], [1, 0, "U", 0], [2, 0, "W", 0]],
    figures: [["follower", 1, [1, 0], "road E"]],
  },
  city: {
    tiles: [[0, 0, "E", 90], [1, 0, "F", 0], [2, 0, "E", 270]],
    figures: [["follower", 0, [0, 0], "city E"]],
  },
  monastery: {
    tiles: [
      [0, 0, "V", 90], [1, 0, "E", 0], [2, 0, "V", 180],
      [0, 1, "U", 0], [1, 1, "A", 90], [2, 1, "E", 90],
      [0, 2, "V", 0], [1, 2, "E", 180], [2, 2, "N", 180],
    ],
    figures: [["follower", 2, [1, 1], "monastery"]],
  },
  field: {
    tiles: [[0, 0, "E", 90], [1, 0, "H", 90], [2, 0, "E", 270]],
    figures: [["follower", 1, [1, 0], "field NNW"]],
  },
};
