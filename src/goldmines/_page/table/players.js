/** Each player's score, figures in hand, and what the expansions let them gather. */

import { expansions } from "../core/expansions.js";
import { counted, t } from "../core/i18n.js";
import { html, keyed, nothing } from "../core/lit.js";
import { nameOf } from "../game/words.js";
import { clockMark, presenceMark } from "../social/marks.js";
import { figurePicture, seatPicture, seatStyle } from "../ui/art.js";
import { told } from "../ui/controls.js";

/**
 * @param {View} view
 * @param {number[]} scores
 * @param {import("../game/entries.js").Entry | null} moment
 * @param {import("../game/session.js").Session} [session]
 * @param {TableTimer | null} [timer]
 */
export function players(view, scores, moment, session, timer) {
  const { seats, projected, rules } = view.page;
  const inPlay = expansions(rules);
  return html`<ol class="players" tabindex="0" aria-label=${t("players.title")}>
    ${seats.map((seat, player) => {
      const gained = moment?.player === player && moment.points;
      return html`<li
        class="player"
        .style=${seatStyle(seat)}
        aria-current=${!view.is_over && view.to_move === player}
      >
        <span class="token">${seatPicture(seat)}</span>
        <span class="name"
          >${session && presenceMark(session, player)}<bdi>${nameOf(seats, player)}</bdi></span
        >
        <span class="score">
          ${told(
            keyed(scores[player], html`<b class=${gained ? "gained" : ""}>${scores[player]}</b>`),
            counted("points", scores[player]),
          )}
          ${projected && !view.is_over ? projection(projected[player]) : nothing}
        </span>
        <span class="hand"
          >${figuresInHand(view.page, player)}${inPlay.map((one) =>
            one.inHand?.(view.page, player),
          )}${session ? clockMark(session, player) : timer?.mark(player)}</span
        >
        ${inPlay.map((one) => one.playerRow?.(view, player))}
      </li>`;
    })}
  </ol>`;
}

/** @param {number} points */
const projection = (points) =>
  told(`→ ${points}`, t("players.projected", { points: counted("points", points) }), "projected");

/** @param {PageView} page @param {number} player */
function figuresInHand({ reserve, seats }, player) {
  return Object.entries(reserve).map(([kind, counts]) => {
    const count = counts[player];
    const words = t("players.in_hand", { figure: t(`figure.${kind}`), count });
    const shown = html`${figurePicture(kind, seats[player].colour)}${kind === "follower"
      ? count
      : nothing}`;
    return told(shown, words, count || kind === "follower" ? "held" : "held away");
  });
}
