/** The Abbot: his recall, and gardens on the score sheet. */

import { t } from "../core/i18n.js";
import { icon } from "../ui/icons.js";

// prettier-ignore
/** @type {Scene} */
const SCENE = {
  tiles: [[0, 0, "A", 270], [1, 0, "Ug", 0], [2, 0, "V", 0]],
  figures: [["abbot", 5, [1, 0], "garden"]],
};

/** @type {Expansion} */
export default {
  tile: "Vg",
  emblems: { garden: { drawing: "art-garden", reach: 14 } },
  alsoMatters: ({ page }) => page.choices.some(({ kind }) => kind === "abbot"),
  chapters: ({ expansions }) => [
    {
      name: "abbot",
      paragraphs: ["abbot_place", "abbot_recall"],
      scene: SCENE,
      ours: [expansions.includes("gold") && "abbot_gold"],
    },
  ],
  moves: { recall: { picture: () => icon("undo"), text: () => t("figure.recall"), isAside: true } },
  hint: ({ chosen, variants, plain }) =>
    !chosen && !plain.length && String(variants) === "recall" ? t("hint.recall") : undefined,
  sheet: { monastery: { title: "sheet.gardens" } },
};
