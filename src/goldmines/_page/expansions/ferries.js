/** The Ferries: a ferry on each lake, and the road that each of its berths would make. */

import { pointIn, sameCell } from "../core/cells.js";
import { counted, t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { cellText, markWords } from "../game/words.js";
import { card } from "../help/cards/ferries.js";
import { drawingPicture, piece } from "../ui/art.js";

const REACH = 36;
const WATER = `<rect x="-30" y="-30" width="60" height="60" rx="16" fill="#8ccbe8"/>`;

/** @type {Expansion} */
export default {
  ...card,
  emblems: { ferry: { drawing: "art-ferry", reach: 21 } },
  tileWords: markWords(["ferry"]),

  phases: {
    ferry: {
      pauseMs: 800,
      why: ({ page }) =>
        t(`ferries.why.${page.choices.some(({ kind }) => kind === "pass") ? "old" : "new"}`),
      focus: ({ page }) => page.choices.flatMap(({ cell }) => (cell ? [cell] : [])),
    },
  },
  moves: {
    ferry: {
      picture: ({ edges = [] }) => onWater(edges),
      text: ({ edges = [] }) => t("ferries.berth", sidesOf(edges)),
      label: (move) =>
        `${t("ferries.berth", sidesOf(move.edges ?? []))} (${cellText(move.cell ?? [0, 0])}). ${roadText(move)}`,
      button: ({ edges = [] }) => ({
        picture: onWater(edges),
        text: edges.map((side) => t(`ferries.side.${side}`)).join("–"),
      }),
      remark: ({ edges = [] }) => html`<span class="berth">${ferryPicture(edges)}</span>`,
      outcome: roadText,
    },
  },

  events: {
    ferry: ferryEvent("laid"),
    ferry_moved: { ...ferryEvent("moved"), isTold: true, isFollowed: true },
  },
  entries: (entries, { board }) =>
    entries.map((entry) =>
      entry.kind === "ferry" && !sameCell(entry.cells[0], board[entry.turn])
        ? { ...entry, kind: "ferry_moved" }
        : entry,
    ),

  pieces: {
    ferry: {
      at: ([, cell]) => pointIn(cell),
      picture: ([, , edges]) => ferryPicture(String(edges).split(" ")),
      isMovedBy: ({ kind, cell }, [, lake]) =>
        kind === "ferry" && cell !== null && sameCell(cell, lake),
    },
  },
};

/** @param {string[]} edges */
const ferryPicture = (edges) => drawingPicture(`piece-ferry-${edges.join("-")}`, REACH);

/** @param {string[]} edges */
const onWater = (edges) => piece(`${WATER}<use href="#piece-ferry-${edges.join("-")}"/>`, 30);

/** @param {string[]} edges */
const sidesOf = ([first, second]) => ({ first: t(`side.${first}`), second: t(`side.${second}`) });

/** @param {DescribedMove} move */
function roadText({ joins }) {
  const { size } = new Set(joins?.spots.map(([cell]) => String(cell)));
  return t(`ferries.road.${joins?.complete ? "complete" : "open"}`, {
    tiles: counted("tiles", size),
  });
}

/** @param {string} deed @returns {EventLook} */
function ferryEvent(deed) {
  return {
    text: ({ subject }, name) => t(`ferries.log.${deed}`, { name, ...sidesOf(subject.split(" ")) }),
    detail: ({ cells }) => cellText(cells[0]),
    picture: ({ subject }) => onWater(subject.split(" ")),
  };
}
