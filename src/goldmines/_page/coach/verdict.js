/** What the coach says of one turn: its cost, its luck, and the better turn with the reasons. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { nameOf, tileText } from "../game/words.js";
import { seatPicture, tilePicture } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { forkOf, partsOf, turnAt } from "./parts.js";
import { askToTry, share } from "./position-actions.js";
import { aboutPoints, percent, reasonText, swingText, turnText } from "./words.js";

/** @import { ReviewScreen } from "./review-screen.js" */

const NOTABLE_LUCK = 2;

/** @param {TurnPart} part @param {Review} review @param {ReviewScreen} screen */
export function verdictCard(part, { game, turns }, screen) {
  const { number, player, turn_player, key, tile, verdict } = part;
  const { id, seats } = game;
  const start = verdict?.puzzle && player !== turn_player ? verdict.puzzle.start : part.start;
  const others = partsOf(turnAt(turns, number)).filter(
    (one) => one.key !== key && (one.player === turn_player || one.verdict?.reasons.length),
  );
  const played = player === turn_player ? inOneTurn(part.played_steps) : part.played_steps;
  return html`<article class="verdict">
    <header>
      <span role="img" aria-label=${tileText(tile)}>${tilePicture(tile)}</span>
      <div class="words">
        <h2>${turnHeading(part, seats)}</h2>
        <span class="cost">${outOfTurnText(part, seats)} ${costText(verdict)}</span>
      </div>
      ${verdict ? gradeBadge(verdict) : nothing}
    </header>
    ${verdict?.reasons.length
      ? [side("played", part, seats, screen), side("best", part, seats, screen)]
      : html`<p class="moves">${turnText(played, seats)}.</p>`}
    ${verdict ? html`<p class="aside">${swingText(part)} ${luckText(verdict)}</p>` : nothing}
    ${others.map((other) => otherPart(other, seats, screen))}
    <div class="actions">
      ${linkButton("study", t("study.title"), `#/study/game/${id}/${start}`)}
      ${button("branch", t("coach.try"), () => askToTry(game, start, player))}
      ${verdict?.puzzle
        ? linkButton("puzzle", t("puzzles.solve"), `#/puzzles/${id}/${key}`, "round")
        : nothing}
      ${button("share", t("coach.share"), () => share(screen.address), {
        look: "round",
      })}
    </div>
  </article>`;
}

/** @param {TurnPart} part @param {Seat[]} seats @param {ReviewScreen} screen */
const otherPart = ({ key, player, verdict }, seats, screen) =>
  html`<button type="button" class="entry boxed" data-part=${key} @click=${() => screen.show(key)}>
    ${seatPicture(seats[player])}
    <span class="words">
      <b>${t("review.also")}: <bdi>${nameOf(seats, player)}</bdi></b>
      <span>${costText(verdict)}</span>
    </span>
    ${verdict ? gradeBadge(verdict) : nothing}
  </button>`;

/** @param {TurnPart} part @param {Seat[]} seats */
export const outOfTurnText = ({ player, turn_player }, seats) =>
  player === turn_player ? "" : `${t("review.out_of_turn", { name: nameOf(seats, turn_player) })}.`;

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
  if (verdict.wins) {
    const [was, now] = verdict.wins.map(percent);
    return t(was === now ? "review.only_points" : "review.chance_cost", { was, now });
  }
  if (verdict.reasons.length) return aboutPoints("review.cost", verdict.loss);
  return t(verdict.loss ? "review.small_cost" : "review.no_cost");
}

/** @param {Verdict} verdict */
const luckText = ({ luck, roll_luck = 0, message_luck = 0 }) =>
  Object.entries({
    lucky: luck - roll_luck - message_luck,
    lucky_roll: roll_luck,
    lucky_message: message_luck,
  })
    .filter(([, points]) => Math.abs(points) >= NOTABLE_LUCK)
    .map(([key, points]) => aboutPoints(`review.${points > 0 ? "" : "un"}${key}`, points))
    .join(" ");

/** One of the two turns. Choosing it, or a reason, puts it on the board.
 * @param {Side} name @param {TurnPart} part @param {Seat[]} seats @param {ReviewScreen} screen
 */
function side(name, part, seats, screen) {
  const { key, player, tile, played_steps: played, verdict } = part;
  const best = verdict?.best_steps ?? played;
  const [steps, other] = name === "best" ? [best, played] : [played, best];
  const fork = forkOf(part);
  return html`<div class="side ${name} ${screen.side === name ? "chosen" : ""}">
    <button
      type="button"
      data-action=${name}
      aria-pressed=${screen.side === name}
      aria-keyshortcuts="B"
      @click=${act(() => screen.show(key, name))}
    >
      <b class="tag">${t(`review.side.${name}`)}</b>
      ${tilePicture(tile, steps[0].rotation)}
      <span class="moves"
        >${fork ? "… " : ""}${turnText(inOneTurn(steps.slice(fork)), seats, other)}</span
      >
    </button>
    ${verdict?.reasons
      .filter(({ about }) => about === name)
      .map(
        (reason) =>
          html`<button type="button" class="reason" @click=${() => screen.show(key, name, reason)}>
            ${icon(name === "best" ? "confirm" : "close")}${reasonText(reason, player, seats)}
          </button>`,
      )}
  </div>`;
}

/** Without what the next player does with the fairy's point. @param {Step[]} steps */
const inOneTurn = (steps) => steps.filter(({ turn }) => turn === steps[0].turn);
