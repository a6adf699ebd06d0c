/** The players and their scores, in a line. */

import { html } from "../core/lit.js";
import { nameOf } from "../game/words.js";
import { seatPicture } from "../ui/art.js";

/** @param {Seat[]} seats @param {unknown[]} scores */
export const standing = (seats, scores) =>
  html`<p class="standing">
    ${seats.map(
      (seat, player) =>
        html`<span
          >${seatPicture(seat)}<bdi>${nameOf(seats, player)}</bdi> <b>${scores[player]}</b></span
        >`,
    )}
  </p>`;
