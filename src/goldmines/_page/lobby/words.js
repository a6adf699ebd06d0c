/** Ratings and players, as the lobby's screens all show them. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { paceText } from "../game/pace.js";
import { rulesText } from "../game/rules-in-force.js";
import { told } from "../ui/controls.js";

/** A question mark is the usual sign of a rating that rests on few games. @param {Rating} rating */
export const ratingMark = ({ rating, provisional }) =>
  told(
    provisional ? `${rating}?` : rating,
    t(provisional ? "rating.provisional" : "rating.of", { rating }),
    "rating",
  );

/** @param {number | null} change */
export function changeMark(change) {
  if (change === null) return nothing;
  const [look, sign] = change > 0 ? ["up", "+"] : change < 0 ? ["down", "−"] : ["", "±"];
  return html`<b class="change ${look}">${sign}${Math.abs(change)}</b>`;
}

/** @param {{ id?: string | null, name: string | null }} player */
export const playerLink = ({ id, name }) =>
  id && name
    ? html`<a class="player-link" href="#/player/${id}"><bdi>${name}</bdi></a>`
    : html`<bdi>${name ?? t("rating.deleted")}</bdi>`;

/** @param {{ rules: Rules, options: PageView["options"] }} game */
export const termsOf = ({ rules, options }) =>
  [
    t(options.rated ? "terms.rated" : "listing.casual"),
    paceText(options),
    rulesText(rules),
    ...(options.next_tile ? [t("terms.next_tile")] : []),
  ].join(" · ");
