/** The tables of a round. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { told } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

/** @import { Feed } from "./feed.js" */

/**
 * @param {Feed} feed @param {number} round @param {Pairing[]} pairings
 * @param {(pairing: Pairing) => unknown} [controls]
 */
export const pairingList = (feed, round, pairings, controls) =>
  html`<ol class="pairings">
    ${pairings.map(
      (pairing) =>
        html`<li data-table=${pairing.table}>
          ${pairing.players.length > 1 ? game(feed, round, pairing, controls) : bye(feed, pairing)}
        </li>`,
    )}
  </ol>`;

/** @param {Feed} feed @param {Pairing} pairing */
const bye = (feed, { players }) =>
  html`<span></span>
    <div class="sides">
      <p><bdi>${feed.nameOf(players[0])}</bdi><span class="aside">${t("event.bye")}</span></p>
    </div>`;

/** @param {Feed} feed @param {number} round @param {Pairing} pairing @param {(pairing: Pairing) => unknown} [controls] */
function game(feed, round, pairing, controls) {
  const { table, players, scores, forfeits = [] } = pairing;
  const winner = feed.view?.page.tables[round - 1][table - 1].winner;
  const side = (/** @type {string} */ player, /** @type {number} */ seat) =>
    html`<p class=${player === winner ? "won" : ""}>
      <bdi>${feed.nameOf(player)}</bdi>
      ${player === winner ? told(icon("crown"), t("event.won")) : nothing}
      ${forfeits.includes(player) ? told(icon("flag"), t("event.forfeited")) : nothing}
      ${scores ? html`<span class="points">${scores[seat]}</span>` : nothing}
      ${scores || seat ? nothing : html`<span class="aside">${t("event.starts")}</span>`}
    </p>`;
  return html`${told(table, t("event.table", { table }), "table-number")}
    <div class="sides">${players.map(side)}</div>
    ${controls?.(pairing)}`;
}
