/** The rules card of The Robbers. */

import { legend, sign, trackPicture } from "../illustrations.js";

// prettier-ignore
const robbery = () => trackPicture(7, [["robber", 1, 7], ["marker", 0, 12]], [7, 12]);

/** @type {RulesCard} */
export const card = {
  tile: "RO4",
  chapters: ({ expansions }) => [
    {
      name: "robbers",
      paragraphs: [legend({ robbers_bag: sign("sign-robber") }), "robbers_rob", "robbers_loot"],
      picture: robbery(),
      ours: ["robbers_ours", expansions.includes("abbot") && "track_ours"],
      unconfirmed: ["robbers_unconfirmed_end", "robbers_unconfirmed_tiles"],
    },
  ],
};
