/** The rules card of Crop Circles. */

import { tilePicture } from "../../ui/art.js";
import { legend, sign } from "../illustrations.js";

// prettier-ignore
/** @type {Scene} */
const SCENE = {
  tiles: [[0, 0, "G", 0], [1, 0, "CC5", 90], [2, 0, "G", 0]],
  figures: [
    ["follower", 0, [0, 0], "city E"], ["follower", 0, [0, 0], "city E"],
    ["follower", 1, [2, 0], "city E"], ["follower", 1, [2, 0], "city E"],
  ],
};

/** @type {RulesCard} */
export const card = {
  tile: "CC3",
  chapters: () => [
    {
      name: "crops",
      paragraphs: [
        "crops_choose",
        legend({
          crops_club: sign("sign-club"),
          crops_shield: sign("sign-shield"),
          crops_pitchfork: sign("sign-pitchfork"),
        }),
        "crops_add",
        "crops_remove",
        legend({
          crops_hedge: [tilePicture("CC1"), tilePicture("CC5")],
          crops_ditch: tilePicture("CC6"),
        }),
      ],
      scene: SCENE,
    },
  ],
};
