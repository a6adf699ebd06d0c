/** The whole game at a glance: losses and luck, the turns that decided it, and the mistakes. */

import { capitalised, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { ownSeatsOf } from "../core/saved-games.js";
import { nameOf } from "../game/words.js";
import { seatPicture } from "../ui/art.js";
import { ownSeatsChoice } from "./own-seats.js";
import { keyOf, partAt, partsOf } from "./parts.js";
import { costText, gradeBadge, outOfTurnText, turnHeading } from "./verdict.js";
import { aboutPoints, numberText, reasonText, swingText } from "./words.js";

const EVEN_LUCK = 3;

/** @param {Review} review @param {string} chosen @param {(key: string) => unknown} choose */
export function overview(review, chosen, choose) {
  const { turns, turning_points, state, game } = review;
  if (!turns.length) return html`<p>${t("review.no_turns")}</p>`;
  /** @param {TurnPart} turn @param {unknown} words @param {unknown} mark */
  const entry = (turn, words, mark) =>
    html`<li>
      <button
        type="button"
        class="entry boxed"
        aria-pressed=${turn.key === chosen}
        @click=${() => choose(turn.key)}
      >
        <span class="words"
          ><b>${turnHeading(turn, game.seats)}</b
          ><span>${outOfTurnText(turn, game.seats)} ${words}</span></span
        >
        ${mark}
      </button>
    </li>`;
  /** @param {string} name @param {unknown[]} entries */
  const section = (name, entries) =>
    entries.length || state === "done"
      ? html`<section class=${name}>
          <h2>${t(`review.${name}`)}</h2>
          ${entries.length
            ? html`<ol>
                ${entries}
              </ol>`
            : html`<p class="aside">${t(`review.no_${name}`)}</p>`}
        </section>`
      : nothing;

  const deciding = turning_points.map(({ turn: number, player, cause }, index) => {
    const turn = /** @type {TurnPart} */ (partAt(turns, keyOf(number, player)));
    const words = `${capitalised(t(`review.cause.${cause}`))}. ${swingText(turn)}`;
    return entry(turn, words, html`<b class="pin" aria-hidden="true">${index + 1}</b>`);
  });
  const mistakes = mistakesIn(review).flatMap((turn) => {
    const { verdict, player } = turn;
    if (!verdict) return [];
    const [reason] = verdict.reasons;
    const side = t(`review.side.${reason.about}`);
    const words = `${costText(verdict)} ${side}: ${reasonText(reason, player, game.seats)}`;
    return entry(turn, words, gradeBadge(verdict));
  });
  return html`${totals(review)} ${section("turning_points", deciding)}
    ${section("mistakes", mistakes)} ${state === "done" ? ownSeatsChoice(game) : nothing}
    <p class="aside">${t("review.method")}</p>`;
}

/** Those made in this browser's own seats come first. @param {Review} review */
export function mistakesIn({ turns, game }) {
  const own = ownSeatsOf(game.id);
  const rank = (/** @type {ReviewedTurn} */ { player }) => Number(!own.includes(player));
  return turns
    .flatMap(partsOf)
    .filter(({ verdict }) => verdict?.is_mistake)
    .sort((a, b) => rank(a) - rank(b));
}

/** @param {Review} review */
function totals({ players, state, game: { seats } }) {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return html`<section class="totals">
    <table class="score-sheet" aria-label=${t("review.overview")}>
      <thead>
        <tr>
          ${["player", "loss", "mean_loss", "luck"].map(
            (name) => html`<th scope="col">${t(`review.${name}`)}</th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${players.map(
          ({ turns, loss, luck }, player) =>
            html`<tr>
              <th scope="row">
                <span>${seatPicture(seats[player])}<bdi>${nameOf(seats, player)}</bdi></span>
              </th>
              <td>${numberText(loss)}</td>
              <td>${numberText(loss / (turns || 1), tenths)}</td>
              <td>${numberText(luck, { signDisplay: "exceptZero" })}</td>
            </tr>`,
        )}
      </tbody>
    </table>
    ${state === "done" ? html`<p class="luck">${luckText(players, seats)}</p>` : nothing}
  </section>`;
}

/** The luckiest player, against the mean of the others. @param {Review["players"]} players @param {Seat[]} seats */
function luckText(players, seats) {
  const lucks = players.map(({ luck }) => luck);
  const most = Math.max(...lucks);
  const edge = most - (lucks.reduce((a, b) => a + b) - most) / (lucks.length - 1);
  if (edge < EVEN_LUCK) return t("review.luck_even");
  return aboutPoints("review.luck_favoured", edge, { name: nameOf(seats, lucks.indexOf(most)) });
}
