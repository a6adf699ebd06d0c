/** The Flier: the choice to fly, the flight with its die, and why one fails. */

import { atCell, atPoint } from "../board/placing.js";
import { TILE, cellOf, pointIn } from "../core/cells.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { entryOf } from "../game/entries.js";
import { cellText, kindOfSpot, laidTileText } from "../game/words.js";
import { anchorOf, diePicture, dieShape, figurePicture, tileAt } from "../ui/art.js";

/**
 * @typedef {object} Flight
 * @property {"landed" | "airborne" | "gap" | "nowhere" | "cut_short"} outcome
 * @property {string} figure Until it has landed, the events do not say which it is.
 */

/** Clockwise from where a straight machine points unturned. */
const WAYS = ["W", "NW", "N", "NE", "E", "SE", "S", "SW"];
const WINGS = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M22 3L2 11l7 3 2 7 4-5 4 2zM22 3L9 14" />
</svg>`;

const ARC = `<path d="M238 44Q150 -14 74 34" fill="none" stroke="#fff" stroke-width="3"
  stroke-linecap="round" stroke-dasharray="1 7"/>`;

// prettier-ignore
/** @type {Scene} */
const SCENE = {
  tiles: [[0, 0, "U", 0], [1, 0, "U", 0], [2, 0, "FL5", 0]],
  figures: [["follower", 1, [0, 0], "road E"], ["follower", 0, [0, 0], "road E"]],
  drawing: `${ARC}<g transform="translate(150 78)">${dieShape(2)}</g>`,
};

/** @type {WeakMap<LogEntry, Flight>} */
const flights = new WeakMap();

/** @type {Expansion} */
export default {
  tile: "FL5",
  emblems: { flier: { drawing: "flat-flier", reach: 19, hasDirection: true } },
  chapters: ({ expansions }) => [
    {
      name: "flier",
      paragraphs: ["flier_fly", "flier_land", expansions.includes("abbot") && "flier_abbot"],
      scene: SCENE,
      ours: [expansions.includes("abbot") && "flier_ours"],
    },
  ],
  tileWords({ tile_marks }, rotation) {
    if (!tile_marks.includes("flier")) return [];
    const way = WAYS[rotation / 45 + Number(tile_marks.includes("diagonal"))];
    return [t("flier.machine", { way: t(`side.${way}`) })];
  },

  moves: {
    fly: {
      picture: ({ piece }, { colour }) => [figurePicture(String(piece), colour), WINGS],
      text: flyText,
      label: (move, { page }) => [flyText(move), ...reachTexts(move, page.board)].join(". "),
    },
  },
  hint({ phase, chosen, plain }, { page }) {
    if (chosen)
      return chosen.kind === "fly"
        ? t("flier.hint.confirm", { flight: flyText(chosen) })
        : undefined;
    if (plain.some(({ kind }) => kind === "fly")) return t("flier.hint.offer");
    if (phase !== "land") return undefined;
    return t("flier.hint.land", { number: String(page.events.findLast(isRoll)?.[3]) });
  },

  events: {
    roll: {
      text: flightText,
      picture: ({ subject }) => diePicture(Number(subject)),
      onBoard: flightPicture,
      isTold: true,
      isKept: true,
      isFollowed: true,
    },
  },
  entries: (entries, page) =>
    entries.map((entry) => (entry.kind === "roll" ? withItsEnd(entry, page) : entry)),
  // A figure that has landed already is not seen there until its flight has been shown.
  whileTelling(entries, { figures }) {
    const roll = entries.find((entry) => flights.get(entry)?.outcome === "landed");
    const flier = figures.findLast(
      ([, player, ...place]) => player === roll?.player && String(place) === String(roll.place),
    );
    return flier && { figures: figures.filter((figure) => figure !== flier) };
  },
};

/** @param {GameEvent} event */
const isRoll = ([kind]) => kind === "roll";

/** @param {DescribedMove} move */
function flyText({ piece }) {
  return t(`flier.fly.${piece}`);
}

/** @param {DescribedMove} move @param {PlacedTile[]} board */
const reachTexts = ({ reach = [] }, board) =>
  reach.map((cell, index) =>
    t("flier.reach", {
      number: index + 1,
      place: tileAt(board, cell)
        ? laidTileText(board, cell)
        : `${cellText(cell)}: ${t("flier.gap")}`,
    }),
  );

/** A roll as the whole flight, from the machine on. @param {LogEntry} roll @param {PageView} page */
function withItsEnd(roll, page) {
  const next = page.events[roll.index + 1] ? entryOf(page.events[roll.index + 1], 0) : null;
  const landing = next?.kind === "figure" && next.turn === roll.turn ? next : null;
  const cells = [cellOf(page.board[roll.turn]), ...roll.cells]; // Tile n is laid in turn n.
  const entry = { ...roll, cells, place: landing?.place ?? null };
  flights.set(entry, {
    outcome: landing ? "landed" : whyNotLanded(roll, !next || next.final, page),
    figure: landing?.subject ?? "follower",
  });
  return entry;
}

/** @param {LogEntry} roll @param {boolean} isLatest @param {PageView} page @returns {Flight["outcome"]} */
function whyNotLanded({ turn, cells }, isLatest, { board, marks, ending }) {
  // A later tile may have filled the gap.
  if (!tileAt(board.slice(0, turn), cells[cells.length - 1])) return "gap";
  if (isLatest && marks.some(([kind]) => kind === "airborne")) return "airborne";
  return isLatest && ending && ending !== "played_out" ? "cut_short" : "nowhere";
}

/** @param {LogEntry} roll */
const flightOf = (roll) => /** @type {Flight} */ (flights.get(roll));

/** @param {LogEntry} roll @param {string} name */
function flightText(roll, name) {
  const { outcome, figure } = flightOf(roll);
  const landing = roll.place && {
    figure: t(`a_figure.${figure}`),
    where: t(`on.${kindOfSpot(roll.place[1])}`),
  };
  return t(`flier.log.${outcome}`, { name, number: roll.subject, ...landing });
}

/** The die on the machine, and the figure on its way. @param {LogEntry} roll @param {PageView} page */
function flightPicture(roll, { board, seats }) {
  const { outcome, figure } = flightOf(roll);
  const [machine, end] = [roll.cells[0], roll.cells[roll.cells.length - 1]];
  const from = pointIn(machine);
  const to = roll.place ? anchorOf(board, roll.place) : pointIn(end);
  const hasFailed = outcome === "gap" || outcome === "nowhere";
  const way = `--from-x:${from[0] - to[0]}px;--from-y:${from[1] - to[1]}px;`;
  return html`<svg class="course" width=${TILE} height=${TILE}>
      <path d="M${from}L${to}" />
    </svg>
    ${hasFailed ? html`<div class="cell missed" .style=${atCell(end)}></div>` : nothing}
    <div class="rolled" .style=${atPoint(from)}>${diePicture(Number(roll.subject))}</div>
    <div class="traveller ${hasFailed ? "turns-back" : ""}" .style=${atPoint(to) + way}>
      ${figurePicture(figure, seats[roll.player ?? 0].colour)}
    </div>`;
}
