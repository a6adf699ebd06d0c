/** Says who the reader is, in a game of which this browser holds several seats. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { noteOwnSeats, ownSeatsOf, tokensOf } from "../core/saved-games.js";
import { nameOf } from "../game/words.js";
import { seatPicture } from "../ui/art.js";

/** @param {Summary} game @param {() => unknown} [onChange] */
export function ownSeatsChoice({ id, seats }, onChange) {
  const held = [...seats.keys()].filter((seat) => tokensOf(id)[seat]);
  const own = ownSeatsOf(id);
  if (held.length < 2 && own.length === held.length) return nothing;
  /** @param {number} seat */
  const toggle = (seat) => {
    noteOwnSeats(id, own.includes(seat) ? own.filter((other) => other !== seat) : [...own, seat]);
    onChange?.();
  };
  return html`<fieldset class="own-seats">
    <legend>${t("puzzles.whose")}</legend>
    ${held.map(
      (seat) =>
        html`<label>
          <input
            type="checkbox"
            .checked=${own.includes(seat)}
            @change=${act(() => toggle(seat))}
          />
          ${seatPicture(seats[seat])}<bdi>${nameOf(seats, seat)}</bdi>
        </label>`,
    )}
  </fieldset>`;
}
