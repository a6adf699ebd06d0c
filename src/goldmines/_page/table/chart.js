/** Each player's score, turn by turn, with the final scoring as one last step. */

import { t } from "../core/i18n.js";
import { html, svg } from "../core/lit.js";
import { entryOf } from "../game/entries.js";
import { nameOf } from "../game/words.js";
import { fillOf, seatPicture } from "../ui/art.js";

/** Across in percent and down in pixels, so that the lines stretch and the text does not. */
const [WIDTH, HEIGHT] = [100, 170];
const [TOP, BOTTOM] = [8, 22];
const FINAL_WIDTH = 12;
/** One for each seat, so that the lines differ by more than colour. */
const DASHES = ["none", "7 4", "1 5", "12 4 1 4", "3 4", "16 6"];

/** @param {PageView} page */
export function scoreChart({ breakdown, events, seats, scores, turn: turns }) {
  const gridStep =
    [5, 10, 25, 50, 100, 250].find((step) => Math.max(...scores) <= 4 * step) ?? 1000;
  const gridLines = Math.max(1, Math.ceil(Math.max(...scores) / gridStep));
  const lastTurnX = WIDTH - FINAL_WIDTH;
  const before = (events[0]?.[1] ?? turns) - 1; // A game may start at a position.
  const x = (/** @type {number} */ turn) => (lastTurnX * (turn - before)) / (turns - before);
  const y = (/** @type {number} */ points) =>
    HEIGHT - BOTTOM - ((HEIGHT - BOTTOM - TOP) * points) / (gridLines * gridStep);

  const inPlay = events.map(entryOf).filter(({ points, final }) => points && !final);
  const lines = seats.map((seat, player) => {
    const first = breakdown.start?.[player] ?? 0;
    let total = first;
    const steps = inPlay
      .filter((entry) => entry.player === player)
      .map(({ turn, points }) => `H${x(turn)}V${y((total += points))}`);
    const path = `M0 ${y(first)}${steps.join("")}H${lastTurnX}L${WIDTH} ${y(scores[player])}`;
    return line(path, seat, player);
  });
  const grid = Array.from({ length: gridLines + 1 }, (_, index) => {
    const level = y(index * gridStep);
    return svg`<line class="grid" x2="100%" y1=${level} y2=${level} />
      <text x="-5" y=${level + 4} text-anchor="end">${index * gridStep}</text>`;
  });

  return html`<figure class="chart">
    <svg height=${HEIGHT} role="img" aria-label=${t("sheet.chart")}>
      <rect
        class="final"
        x="${lastTurnX}%"
        y=${TOP}
        width="${FINAL_WIDTH}%"
        height=${HEIGHT - BOTTOM - TOP}
      />
      ${grid}<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none">${lines}</svg>
      <text y=${HEIGHT - 5}>${t("sheet.turn", { turn: before + 1 })}</text>
      <text x="${lastTurnX - 2}%" y=${HEIGHT - 5} text-anchor="end">
        ${t("sheet.turn", { turn: turns })}
      </text>
      <text x="${lastTurnX + FINAL_WIDTH / 2}%" y=${HEIGHT - 5} text-anchor="middle">
        ${t("sheet.end")}
      </text>
    </svg>
    <figcaption>
      ${seats.map(
        (seat, player) =>
          html`<span>
            <svg class="sample" viewBox="0 0 34 8" aria-hidden="true">
              ${line("M2 4H32", seat, player)}
            </svg>
            ${seatPicture(seat)}<bdi>${nameOf(seats, player)}</bdi>
          </span>`,
      )}
    </figcaption>
  </figure>`;
}

/** @param {string} path @param {Seat} seat @param {number} player */
const line = (path, seat, player) =>
  svg`<path class="line" d=${path} stroke=${fillOf(seat.colour)} stroke-dasharray=${DASHES[player]} />`;
