/** The games that would bring more puzzles or progress, once the reader has done something. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { reviewButton } from "../table/score-sheet.js";
import { standing } from "../table/standing.js";
import { ownSeatsChoice } from "./own-seats.js";

const MOST_LISTED = 5;

/** @param {Summary[]} games @param {() => unknown} onChange */
export const gamesToClaim = (games, onChange) =>
  section("unclaimed", games, (game) => ownSeatsChoice(game, onChange));

/** @param {Summary[]} games */
export const gamesToReview = (games) =>
  section("unreviewed", games, ({ id }) => html`<div class="buttons">${reviewButton(id)}</div>`);

/** @param {string} name @param {Summary[]} games @param {(game: Summary) => unknown} controls */
const section = (name, games, controls) =>
  games.length
    ? html`<section class="my-games" aria-labelledby=${name}>
        <h2 id=${name}>${t(`puzzles.${name}`)}</h2>
        <ul>
          ${games
            .slice(0, MOST_LISTED)
            .map((game) => html`<li>${standing(game.seats, game.scores)}${controls(game)}</li>`)}
        </ul>
      </section>`
    : nothing;
