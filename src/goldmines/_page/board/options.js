/** The places on the board that can be picked, with what would go there. */

import { lookOf } from "../core/expansions.js";
import { html, keyed, nothing, repeat } from "../core/lit.js";
import { moveLabel } from "../game/words.js";
import { diePicture, figurePicture, seatStyle, tileAt, tilePicture } from "../ui/art.js";
import { atCell, atPoint } from "./placing.js";
import { optionPoint } from "./standing.js";

/** @import { Choice, Option } from "../game/choice.js" */

/** @param {Choice | null} choice @param {View} view */
export function options(choice, view) {
  if (!choice) return nothing;
  const { board, seats } = view.page;
  return repeat(
    choice.options,
    (option) => option.id + choice.phase,
    (option) => {
      const move = choice.shownOn(option);
      const picked = option === choice.picked;
      const at = option.spot ? atPoint(optionPoint(view.page, option)) : atCell(option.cell);
      return html`<div
        id=${option.id}
        class="option ${shapeOf(option, board)} for-${choice.phase}"
        role="option"
        aria-selected=${picked}
        aria-label=${moveLabel(move, view)}
        data-move=${move.move}
        .style=${at + seatStyle(seats[view.to_move])}
      >
        ${preview(move, picked, view)}${lookOf("moves", move.kind)?.remark?.(move, view)}
      </div>`;
    },
  );
}

/** @param {Option} option @param {PlacedTile[]} board */
function shapeOf({ cell, spot, figure }, board) {
  if (spot) return figure ? "on-figure" : "spot";
  return tileAt(board, cell) ? "cell on-tile" : "cell";
}

/** @param {DescribedMove} move @param {boolean} picked @param {View} view */
function preview(move, picked, { tile, to_move, page }) {
  const { kind, spot, piece, rotation } = move;
  if (tile && rotation !== undefined) {
    const picture = tilePicture(tile, rotation);
    return picked ? keyed(rotation, picture) : picture;
  }
  const seat = page.seats[to_move];
  const picture = lookOf("moves", kind)?.picture?.(move, seat);
  if (picture) return html`<span class="badge">${picture}</span>`;
  return spot && piece ? figurePicture(piece, seat.colour, picked ? spot : "") : nothing;
}

/** The cells to which a die may lead, each with its face. @param {Choice | null} choice */
export const reach = (choice) =>
  choice?.reach.map((cell, index) => {
    const { offered } = choice;
    const isChosen = offered?.reach && (offered.number ?? index + 1) === index + 1;
    return html`<div class="cell reach ${isChosen ? "chosen" : ""}" .style=${atCell(cell)}>
      ${diePicture(index + 1)}
    </div>`;
  });
