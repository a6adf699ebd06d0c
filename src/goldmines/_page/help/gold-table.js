/** What each nugget is worth at the end, and which step each player has reached. */

import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { nameOf } from "../game/words.js";
import { nuggetPicture, seatPicture } from "../ui/art.js";

/** The next step at which nuggets are worth more. @param {number} held */
export const nextGoldStep = (held) => catalogue.gold_steps.slice(1).find(({ from }) => from > held);

/** @param {View} [view] Without a game, the table alone. */
export function goldTable(view) {
  const steps = catalogue.gold_steps.map(({ from, each }, index, all) => {
    const to = (all[index + 1]?.from ?? Infinity) - 1;
    const reached = view?.gold.flatMap((held, player) =>
      from <= held && held <= to ? player : [],
    );
    return { range: to === Infinity ? `${from}+` : `${from}–${to}`, each, reached };
  });
  return html`<table class="gold-table" aria-label=${t("gold.table")}>
    <tr>
      <th scope="row">${nuggetPicture()}<span>${t("gold.held")}</span></th>
      ${steps.map(({ range }) => html`<td>${range}</td>`)}
    </tr>
    <tr>
      <th scope="row">${t("gold.each")}</th>
      ${steps.map(
        ({ each, reached }) =>
          html`<td>
            <span class="step"
              ><b>×${each}</b>${view && reached ? markers(view.page.seats, reached) : nothing}</span
            >
          </td>`,
      )}
    </tr>
  </table>`;
}

/** @param {Seat[]} seats @param {number[]} players */
const markers = (seats, players) =>
  players.map(
    (player) =>
      html`<span role="img" aria-label=${nameOf(seats, player)}
        >${seatPicture(seats[player])}</span
      >`,
  );
