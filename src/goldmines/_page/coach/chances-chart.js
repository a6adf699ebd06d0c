/** The chances of winning as one band for each player. It is also the slider through the game. */

import { t } from "../core/i18n.js";
import { guard, html, live, nothing, svg } from "../core/lit.js";
import { nameOf } from "../game/words.js";
import { fillOf, seatPicture } from "../ui/art.js";
import { valueOf } from "../ui/controls.js";
import { partsOf, turnAt, turnsBefore } from "./parts.js";
import { percent } from "./words.js";

/** @param {Review} review @param {number} chosen @param {(turn: number) => unknown} choose */
export function chancesChart(review, chosen, choose) {
  const { turns, game } = review;
  if (!turns.length) return nothing;
  const turn = turnAt(turns, chosen) ?? turns[turns.length - 1];
  const where = chosen ? t("review.turn", { turn: chosen }) : t("review.overview");
  return html`<figure class="chances">
    <div class="key" aria-hidden="true">${game.seats.map((seat) => seatPicture(seat))}</div>
    <div class="plot">
      ${guard([review], () => [bands(review), pins(review)])}
      ${chosen ? html`<i class="cursor" .style=${leftAt(chosen, turns)}></i>` : nothing}
      <input
        type="range"
        min=${turnsBefore(turns)}
        max=${turnsBefore(turns) + turns.length}
        aria-label=${t("review.chart")}
        aria-valuetext=${where}
        .value=${live(String(chosen))}
        @input=${(/** @type {Event} */ event) => choose(Number(valueOf(event)))}
      />
    </div>
    <figcaption>
      ${chosen && turn.verdict
        ? turn.verdict.chances.map((chance, player) => standing(game.seats, player, chance))
        : t("review.chart")}
    </figcaption>
  </figure>`;
}

/** @param {Seat[]} seats @param {number} player @param {number} chance */
function standing(seats, player, chance) {
  const name = nameOf(seats, player);
  const words = t("review.chance_of", { name, percent: percent(chance) });
  return html`<span role="img" aria-label=${words} title=${words}>
    ${seatPicture(seats[player])}<bdi>${name}</bdi><b>${percent(chance)}%</b>
  </span>`;
}

/** @param {number} turn @param {ReviewedTurn[]} turns */
const leftAt = (turn, turns) => `left:${(100 * (turn - turnsBefore(turns))) / turns.length}%;`;

/** As far as the turns are reviewed without a gap. @param {Review} review */
function bands({ turns, game: { seats } }) {
  const steps = turns[0].verdict ? [turns[0].verdict.chances_before] : [];
  for (const { verdict } of turns) {
    if (!verdict) break;
    steps.push(verdict.chances);
  }
  /** The line below so many players' bands. @param {number} players */
  const edge = (players) =>
    steps.map((chances, turn) => `${turn},${chances.slice(0, players).reduce((a, b) => a + b, 0)}`);
  return html`<svg viewBox="0 0 ${turns.length} 1" preserveAspectRatio="none" aria-hidden="true">
    <rect width=${Math.max(steps.length - 1, 0)} height="1" fill="#fff" />
    ${seats.map((seat, player) => {
      const outline = [...edge(player), ...edge(player + 1).reverse()].join(" ");
      return svg`<polygon points=${outline} fill=${fillOf(seat.colour)} />`;
    })}
    ${seats.slice(1).map((_, player) => svg`<polyline points=${edge(player + 1).join(" ")} />`)}
    ${seats.length === 2 ? svg`<path d="M0 .5H${turns.length}" />` : nothing}
  </svg>`;
}

/** A numbered pin on each turning point, and a tick under each mistake. @param {Review} review */
function pins({ turns, turning_points }) {
  return html`<div aria-hidden="true">
    ${turns
      .filter((turn) => partsOf(turn).some(({ verdict }) => verdict?.is_mistake))
      .map(({ number }) => html`<i class="tick" .style=${leftAt(number, turns)}></i>`)}
    ${turning_points.map(
      ({ turn }, index) => html`<b class="pin" .style=${leftAt(turn, turns)}>${index + 1}</b>`,
    )}
  </div>`;
}
