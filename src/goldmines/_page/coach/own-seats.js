/** Says who the reader is, in a game of which this browser holds several seats. */

import * as backend from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { noteOwnSeats, ownSeatsOf, savedGames, tokensOf } from "../core/saved-games.js";
import { nameOf } from "../game/words.js";
import { seatPicture } from "../ui/art.js";

const MOST_RECALLED = 20;

/** In an opened record, ticks the name that the reader ticked in earlier ones. @param {string} id @param {Seat[]} seats */
export async function recogniseReader(id, seats) {
  const ticked = savedGames().filter(({ own }) => own?.length === 1);
  if (!ticked.length) return;
  const games = await backend.summaries(ticked.slice(0, MOST_RECALLED).map(({ id }) => id));
  const names = games.map((game) => game.seats[ownSeatsOf(game.id)[0]]?.name).filter(Boolean);
  const own = [...seats.keys()].filter((seat) => names.includes(seats[seat].name));
  if (own.length === 1) noteOwnSeats(id, own);
}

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
