/** The standings, and before the first round the list of entries. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { numberText } from "./words.js";

/** @import { Feed } from "./feed.js" */
/** @typedef {(player: string) => unknown} OnName With it, each name is a button. */

/** @param {Feed} feed @param {EventView["page"]["places"]} places @param {OnName} [onName] */
export function standingsTable(feed, places, onName) {
  const rows = new Map(feed.view?.standings.map((row) => [row.player, row]));
  const heading = (/** @type {string} */ name) =>
    html`<th scope="col" title=${t(`event.${name}`)}>
      <span aria-hidden="true">${t(`event.${name}_short`)}</span>
      <span class="unseen">${t(`event.${name}`)}</span>
    </th>`;
  return html`<table class="event-standings" aria-label=${t("event.standings")}>
    <thead>
      <tr>
        ${["place", "player", "wins", "buchholz", "difference"].map(heading)}
      </tr>
    </thead>
    <tbody>
      ${places.map(([player, place]) => {
        const { wins, buchholz, difference } = /** @type {EventStanding} */ (rows.get(player));
        return html`<tr aria-current=${player === currentPlayer()?.id}>
          <td>${place}</td>
          <th scope="row">${name(feed, player, onName)}</th>
          <td><b>${numberText(wins)}</b></td>
          <td>${numberText(buchholz)}</td>
          <td>${numberText(difference, true)}</td>
        </tr>`;
      })}
    </tbody>
  </table>`;
}

/** @param {Feed} feed @param {Entrant[]} entrants @param {OnName} [onName] */
export const entryList = (feed, entrants, onName) =>
  html`<ul class="entries">
    ${entrants.map(({ id }) => html`<li>${name(feed, id, onName)}</li>`)}
  </ul>`;

/** @param {Feed} feed @param {string} player @param {OnName} [onName] */
function name(feed, player, onName) {
  const hasLeft = feed.entrants.get(player)?.withdrawn;
  const text = html`<bdi>${feed.nameOf(player)}</bdi> ${hasLeft
      ? html`<small>${t("event.withdrawn")}</small>`
      : nothing}`;
  if (!onName) return text;
  return html`<button type="button" data-action="entrant" @click=${() => onName(player)}>
    ${text}
  </button>`;
}
