/** What the coach says of one turn: its cost, its luck, and the better turn with the reasons. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { nameOf, tileText } from "../game/words.js";
import { seatPicture, tilePicture } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { askToTry, share } from "./position-actions.js";
import { aboutPoints, reasonText, swingText, turnText } from "./words.js";

/** @import { ReviewScreen } from "./review-screen.js" */

const NOTABLE_LUCK = 2;

/** @param {ReviewedTurn} turn @param {Summary} game @param {ReviewScreen} screen */
export function verdictCard(turn, game, screen) {
  const { number, player, tile, verdict } = turn;
  const { id, seats } = game;
  return html`<article class="verdict">
    <header>
      <span role="img" aria-label=${tileText(tile)}>${tilePicture(tile)}</span>
      <div class="words">
        <h2>${turnHeading(turn, seats)}</h2>
        <span class="cost">${costText(verdict)}</span>
      </div>
      ${verdict ? gradeBadge(verdict) : nothing}
    </header>
    ${verdict?.reasons.length
      ? [side("played", turn, seats, screen), side("best", turn, seats, screen)]
      : html`<p class="moves">${turnText(turn.played_steps)}.</p>`}
    ${verdict ? html`<p class="aside">${swingText(turn)} ${luckText(verdict)}</p>` : nothing}
    <div class="actions">
      ${button("branch", t("coach.try"), () => askToTry(game, turn.start, player))}
      ${verdict?.is_puzzle
        ? linkButton("puzzle", t("puzzles.solve"), `#/puzzles/${id}/${number}`, "round")
        : nothing}
      ${button("share", t("coach.share"), () => share(screen.address), {
        look: "round",
      })}
    </div>
  </article>`;
}

/** @param {{ number: number, player: number }} turn @param {Seat[]} seats */
export const turnHeading = ({ number, player }, seats) =>
  html`<span>${t("review.turn", { turn: number })}</span> ${seatPicture(seats[player])}
    <bdi>${nameOf(seats, player)}</bdi>`;

/** @param {Verdict} verdict */
export const gradeBadge = ({ grade }) =>
  html`<span class="grade ${grade}">${t(`review.grade.${grade}`)}</span>`;

/** @param {Verdict | null} verdict */
export function costText(verdict) {
  if (!verdict) return t("review.not_yet");
  if (verdict.reasons.length) return aboutPoints("review.cost", verdict.loss);
  return t(verdict.loss ? "review.small_cost" : "review.no_cost");
}

/** @param {Verdict} verdict */
const luckText = ({ luck, roll_luck = 0 }) =>
  Object.entries({ lucky: luck - roll_luck, lucky_roll: roll_luck })
    .filter(([, points]) => Math.abs(points) >= NOTABLE_LUCK)
    .map(([key, points]) => aboutPoints(`review.${points > 0 ? "" : "un"}${key}`, points))
    .join(" ");

/** One of the two turns. Choosing it, or a reason, puts it on the board.
 * @param {Side} name @param {ReviewedTurn} turn @param {Seat[]} seats @param {ReviewScreen} screen
 */
function side(name, { number, player, tile, played_steps: played, verdict }, seats, screen) {
  const best = verdict?.best_steps ?? played;
  const [steps, other] = name === "best" ? [best, played] : [played, best];
  return html`<div class="side ${name} ${screen.side === name ? "chosen" : ""}">
    <button
      type="button"
      data-action=${name}
      aria-pressed=${screen.side === name}
      aria-keyshortcuts="B"
      @click=${act(() => screen.show(number, name))}
    >
      <b class="tag">${t(`review.side.${name}`)}</b>
      ${tilePicture(tile, steps[0].rotation)}
      <span class="moves">${turnText(steps, other)}</span>
    </button>
    ${verdict?.reasons
      .filter(({ about }) => about === name)
      .map(
        (reason) =>
          html`<button
            type="button"
            class="reason"
            @click=${() => screen.show(number, name, reason)}
          >
            ${icon(name === "best" ? "confirm" : "close")}${reasonText(reason, player, seats)}
          </button>`,
      )}
  </div>`;
}
