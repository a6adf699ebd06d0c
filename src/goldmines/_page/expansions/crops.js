/** Crop Circles: the choice between adding and removing, and each player's part in it. */

import { counted, t } from "../core/i18n.js";
import { causeOf } from "../game/entries.js";
import { cellText, figureText, kindOfSpot, markWords, nameOf } from "../game/words.js";
import { card } from "../help/cards/crops.js";
import { drawingPicture, figurePicture } from "../ui/art.js";
import { icon } from "../ui/icons.js";

/** @type {Record<string, string>} */
const SIGNS = { road: "club", city: "shield", field: "pitchfork" };

/** @param {View} view */
const featureOf = ({ page }) => String(page.extras.circle?.feature);

/** @param {View} view */
const signPicture = (view) => drawingPicture(`sign-${SIGNS[featureOf(view)]}`);

/** @param {View} view */
const whereText = (view) => t(`on.${featureOf(view)}`);

/** @type {PhaseLook} */
const EACH_IN_TURN = {
  pauseMs: 700,
  picture: signPicture,
  why: (view) =>
    t(`crops.why.${view.phase}`, {
      name: nameOf(view.page.seats, view.page.turn_player),
      where: whereText(view),
    }),
};

/** @type {Expansion} */
export default {
  ...card,
  emblems: Object.fromEntries(
    Object.values(SIGNS).map((sign) => [sign, { drawing: `sign-${sign}`, reach: 21 }]),
  ),
  tileWords: markWords(Object.values(SIGNS)),

  phases: {
    crop: {
      pauseMs: 800,
      picture: signPicture,
      why: (view) => t("crops.why.crop", { where: whereText(view) }),
      concerns: (view) =>
        view.page.figures
          .filter(([, , , spot]) => kindOfSpot(spot) === featureOf(view))
          .map(([, , cell]) => cell),
    },
    add: EACH_IN_TURN,
    remove: EACH_IN_TURN,
  },
  moves: {
    crop: {
      picture: ({ word }, { colour }) => [
        icon(word === "add" ? "plus" : "minus"),
        figurePicture("follower", colour),
      ],
      text: ({ word }) => t(`crops.choose.${word}`),
      outcome: ({ word }, view) => t(`crops.all.${word}`, { where: whereText(view) }),
    },
    // The Messengers have this move too.
    remove: {
      namesFigure: true,
      picture: () => icon("undo"),
      outcome: ({ points }) =>
        points === undefined
          ? t("crops.returns")
          : t("messengers.returns", { points: counted("points", points) }),
    },
  },

  events: {
    crop: {
      text: ({ subject }, name) => t(`crops.log.${subject}`, { name }),
      picture: ({ subject }) => icon(subject === "add" ? "plus" : "minus"),
      isTold: true,
      isKept: true,
    },
    removal: {
      text: ({ subject, place }, name) =>
        t("crops.log.removal", { name, figure: figureText(subject, place?.[1] ?? "") }),
      detail: ({ cells }) => cellText(cells[0]),
      isTold: true,
      isKept: true,
    },
  },
  entries: (entries, page) =>
    entries.map((entry) =>
      entry.kind === "return" && causeOf(entry, page).kind === "crop"
        ? { ...entry, kind: "removal" }
        : entry,
    ),
};
