/** Each player's score, figures in hand, goods and gold. */

import { counted, t } from "../core/i18n.js";
import { html, keyed, nothing } from "../core/lit.js";
import { nameOf } from "../game/words.js";
import { nextGoldStep } from "../help/gold-table.js";
import { clockMark, presenceMark } from "../social/marks.js";
import { figurePicture, goodsPicture, nuggetPicture, seatPicture, seatStyle } from "../ui/art.js";

/**
 * @param {View} view
 * @param {number[]} scores
 * @param {import("../game/entries.js").Entry | null} moment
 * @param {import("../game/session.js").Session} [session]
 */
export function players(view, scores, moment, session) {
  const { seats, projected, rules } = view.page;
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
          >${inHand(view.page, player)}${session && clockMark(session, player)}</span
        >
        ${rules.expansions.includes("gold") ? purse(view, player) : nothing}
      </li>`;
    })}
  </ol>`;
}

/** Shown briefly, and said in full. @param {unknown} shown @param {string} words */
const told = (shown, words, look = "") =>
  html`<span class=${look} role="img" aria-label=${words} title=${words}>${shown}</span>`;

/** @param {number} points */
const projection = (points) =>
  told(`→ ${points}`, t("players.projected", { points: counted("points", points) }), "projected");

/** @param {PageView} page @param {number} player */
function inHand({ reserve, goods, seats }, player) {
  const figures = Object.entries(reserve).map(([kind, counts]) => {
    const count = counts[player];
    const words = t("players.in_hand", { figure: t(`figure.${kind}`), count });
    const shown = html`${figurePicture(kind, seats[player].colour)}${kind === "follower"
      ? count
      : nothing}`;
    return told(shown, words, count || kind === "follower" ? "held" : "held away");
  });
  const wares = Object.entries(goods)
    .filter(([, counts]) => counts[player])
    .map(([good, counts]) =>
      told(
        html`${goodsPicture(good)}${counts[player]}`,
        `${t(`mark.${good}`)}: ${counts[player]}`,
        "held",
      ),
    );
  return [figures, wares];
}

/** Nuggets, their worth, and the way to the next step. @param {View} view @param {number} player */
function purse({ gold, is_over, page }, player) {
  const [held, worth] = [gold[player], page.gold_worth[player]];
  const step = nextGoldStep(held);
  const holding = t("gold.holding", {
    nuggets: counted("nuggets", held),
    points: counted("points", worth),
  });
  const way = step && { count: step.from - held, each: step.each };
  // Without a final scoring the gold brought nothing.
  if (page.ending === "forfeit") {
    const shown = html`${nuggetPicture()}<b>${held}</b>`;
    return html`<span class="purse">${told(shown, counted("nuggets", held), "held")}</span>`;
  }
  return html`<span class="purse">
    ${told(html`${nuggetPicture()}<b>${held}</b> = ${t("gold.worth", { worth })}`, holding, "held")}
    ${is_over
      ? nothing
      : way
        ? told(
            html`<span class="roomy">${t("gold.next_short", way)}</span
              ><span class="tight">${t("gold.next_tiny", way)}</span>`,
            t("gold.next", way),
            "next-step",
          )
        : html`<span class="next-step">${t("gold.top")}</span>`}
  </span>`;
}
