/** Mage and Witch: the two pieces, where they may go, and why they leave. */

import { newestCell, sameCell } from "../core/cells.js";
import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { cellText, kindOfSpot, markWords } from "../game/words.js";
import { card } from "../help/cards/mage.js";
import { drawingPicture, tileAt } from "../ui/art.js";

/** @param {string | undefined} name */
const pictureOf = (name) => drawingPicture(`piece-${name}`);

/** @template Look @param {(name: string) => Look} lookFor */
const forBoth = (lookFor) => ({ mage: lookFor("mage"), witch: lookFor("witch") });

/** @type {Expansion} */
export default {
  ...card,
  emblems: { magic: { drawing: "sign-magic", reach: 21 } },
  tileWords: markWords(["magic"]),

  phases: { magic: { pauseMs: 800, why: ({ page }) => t(`mage.why.${reasonFor(page)}`) } },
  moves: {
    ...forBoth((name) => ({
      picture: () => pictureOf(name),
      outcome: () => t(`mage.does.${name}`),
    })),
    dismiss: {
      picture: ({ word }) => pictureOf(word),
      text: ({ word }) => t(`mage.dismiss.${word}`),
      outcome: ({ word }) => t(`mage.leaves.${word}`),
    },
  },

  events: {
    ...forBoth(arrival),
    magic_gone: {
      text: ({ subject }, name) => t(`mage.log.${subject}`, { name }),
      picture: ({ subject }) => pictureOf(subject.split(".")[1]),
      isTold: true,
    },
  },
  entries: (entries) =>
    entries.map((entry) =>
      ["mage", "witch"].includes(entry.kind) && entry.subject !== "put"
        ? { ...entry, kind: "magic_gone", subject: `${entry.subject}.${entry.kind}` }
        : entry,
    ),

  pieces: forBoth((name) => ({
    picture: () => pictureOf(name),
    glides: true,
    isMovedBy: (/** @type {DescribedMove} */ { kind, word }) => name === (word ?? kind),
  })),
  featureFact: ({ spots }, { pieces }) =>
    pieces
      .filter(([kind]) => kind === "mage" || kind === "witch")
      .filter(([, cell, spot]) => spots.some(([at, on]) => on === spot && sameCell(at, cell)))
      .map(([kind]) => html`· <span class="held">${pictureOf(kind)}${t(`figure.${kind}`)}</span>`),
};

/** @param {string} piece @returns {EventLook} */
function arrival(piece) {
  return {
    text: ({ place }, name) =>
      t(`mage.log.put.${piece}`, { name, where: t(`on.${kindOfSpot(place?.[1] ?? "")}`) }),
    detail: ({ cells }) => cellText(cells[0]),
    picture: () => pictureOf(piece),
    isTold: true,
    isFollowed: true,
  };
}

/** @param {PageView} page */
function reasonFor(page) {
  if (page.choices.some(({ kind }) => kind === "dismiss")) return "nowhere";
  const [, , id] = tileAt(page.board, newestCell(page));
  return catalogue.tiles[id].tile_marks.includes("magic") ? "hat" : "together";
}
