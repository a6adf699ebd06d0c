/** The ranked turns on the board: a number where each begins, and one of them in full. */

import { atCell, atPoint } from "../board/placing.js";
import { pointIn } from "../core/cells.js";
import { lookOf } from "../core/expansions.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { anchorOf, figurePicture, tilePicture } from "../ui/art.js";

/** @type {Point} */
const NEAR_THE_TOP = [50, 28];

/** @param {RankedTurn[]} turns @param {RankedTurn | undefined} pointed @param {View} view */
export function rankMarks(turns, pointed, view) {
  /** @type {Map<string, { step: Step, ranks: (number | string)[] }>} */
  const starts = new Map();
  for (const { rank, steps, is_played } of turns) {
    const [step] = steps;
    const key = String([step.cell, step.spot]);
    const label = rank ?? (is_played && t("study.played"));
    if (!step.cell || !label) continue;
    starts.set(key, { step, ranks: [...(starts.get(key)?.ranks ?? []), label] });
  }
  return html`<div class="rank-marks">
    ${pointed && ghostOf(pointed.steps, view)}
    ${[...starts.values()].map(({ step, ranks }) => badge(step, ranks, view.page.board))}
  </div>`;
}

/** @param {Step} step @param {(number | string)[]} ranks @param {PlacedTile[]} board */
function badge({ cell, spot }, ranks, board) {
  const at = cell && atPoint(spot ? anchorOf(board, [cell, spot]) : pointIn(cell, NEAR_THE_TOP));
  return html`<b class="rank-badge" data-first=${ranks[0] === 1} .style=${at}
    >${ranks.join(" · ")}</b
  >`;
}

/** @param {Step[]} steps @param {View} view */
function ghostOf(steps, { tile, to_move, page }) {
  const seat = page.seats[to_move];
  const laid = steps.find(({ kind }) => kind === "tile");
  const ghostTile = /** @type {PlacedTile[]} */ (
    laid?.cell ? [[...laid.cell, tile, laid.rotation]] : []
  );
  const board = [...page.board, ...ghostTile];
  return steps.map((step) => {
    const { kind, cell, spot, piece, rotation } = step;
    if (!cell) return nothing;
    if (step === laid) {
      return html`<div class="cell ghost-tile" .style=${atCell(cell)}>
        ${tilePicture(tile ?? "", rotation)}
      </div>`;
    }
    const own = lookOf("moves", kind)?.picture?.(step, seat);
    if (spot && piece) {
      return html`<div class="ghost-figure" .style=${atPoint(anchorOf(board, [cell, spot]))}>
        ${(kind !== piece && own) || figurePicture(piece, seat.colour, spot)}
      </div>`;
    }
    return html`<div class="cell ghost-deed" .style=${atCell(cell)}>${own}</div>`;
  });
}
