/** The rules card of The Messengers. */

import { legend, sign, trackPicture } from "../illustrations.js";

const MESSAGES = ["road", "city", "monastery", "tile", "pennants", "knights", "farmers", "return"];

const letter = (/** @type {string} */ id) => sign(`message-${id}`, 26);

// prettier-ignore
const arrival = () => trackPicture(6, [["marker", 0, 8], ["messenger", 0, 10]], [6, 10]);

/** @type {RulesCard} */
export const card = {
  picture: () => letter("back"),
  alsoMatters: ({ scores }) => scores.some(Boolean),
  chapters: ({ expansions }) => [
    {
      name: "messengers",
      paragraphs: ["messengers_markers", "messengers_read"],
      picture: arrival(),
      ours: [expansions.includes("abbot") && "track_ours"],
      unconfirmed: ["messengers_unconfirmed_track"],
    },
    {
      name: "messages",
      paragraphs: [
        legend(Object.fromEntries(MESSAGES.map((id) => [`messages_${id}`, letter(id)]))),
        "messages_worth",
      ],
      ours: [
        "messages_ours_turn",
        expansions.includes("traders") && "messages_ours_builder",
        expansions.includes("abbot") && "messages_ours_gardens",
      ],
      unconfirmed: ["messages_unconfirmed_farmers", "messages_unconfirmed_return"],
    },
  ],
};
