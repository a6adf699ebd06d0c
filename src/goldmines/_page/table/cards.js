/** The cards for a scoring and for the thing inspected, and the discarded tiles. */

import { catalogue } from "../core/catalogue.js";
import { expansions } from "../core/expansions.js";
import { capitalised, counted, t } from "../core/i18n.js";
import { html, keyed, nothing } from "../core/lit.js";
import { entryText, lookOfEntry, scoringText, sumText } from "../game/entries.js";
import { kindOfSpot, nameOf, namesOf, tileText } from "../game/words.js";
import { seatPicture, seatStyle, tilePicture } from "../ui/art.js";
import { finishChanceText } from "./finish-chance.js";

/** @import { Entry } from "../game/entries.js" */

const FITS_SHOWN = 8;

/** @param {import("./table.js").Table} table */
export function cards({ view: { page }, moment, inspected, inspector }) {
  const entry = inspector.entry ?? moment;
  const { feature, fits } = inspected ?? {};
  return html`${entry ? keyed(entry, entryCard(entry, page.seats)) : nothing}
    <div role="status">
      ${feature ? html`<div class="card feature">${featureFacts(feature, page)}</div>` : nothing}
      ${fits ? fitsCard(fits, page.remaining ?? {}) : nothing}
    </div>`;
}

/** @param {Entry} entry @param {Seat[]} seats */
function entryCard(entry, seats) {
  const seat = entry.player === null ? null : seats[entry.player];
  return html`<div class="card moment" .style=${seat ? seatStyle(seat) : ""} aria-hidden="true">
    ${entryFacts(entry, seats)}
  </div>`;
}

/** @param {Entry} entry @param {Seat[]} seats */
export function entryFacts(entry, seats) {
  const { kind, player, place, points } = entry;
  const token = player === null ? nothing : seatPicture(seats[player]);
  const picture = html`<span class="token">${lookOfEntry(entry).picture?.(entry) ?? token}</span>`;
  if (kind !== "score" || player === null) {
    return html`${picture}<span class="words">${entryText(entry, seats)}</span>`;
  }
  return html`${picture}
    <span class="words">
      <bdi class="who">${nameOf(seats, player)}</bdi>
      <span class="what">${scoringText(entry, seats)}</span>
      <span class="sum">${sumText(entry)}</span>
      ${countedOnce(kindOfSpot(place?.[1] ?? ""), entry.segments, entry.cells)}
    </span>
    <b class="gain" aria-hidden="true">+${points}</b>`;
}

/** Says why there are fewer tiles than parts that are lit. @param {string} kind @param {Place[]} segments @param {Cell[]} cells */
const countedOnce = (kind, segments, cells) =>
  kind !== "field" && segments.length > cells.length
    ? html`<span class="once">${t("inspect.tile_once")}</span>`
    : nothing;

/** Its extent, owners, worth and chance. @param {Feature} feature @param {PageView} page */
export function featureFacts(feature, page) {
  const { seats, rules } = page;
  const chance = finishChanceText(feature, page);
  const { kind, cells, owners } = feature;
  return html`<span class="words">
    <span class="what">
      <b>${capitalised(t(`feature.${kind}`))}</b> · ${counted("tiles", cells.length)}
      ${expansions(rules).map((one) => one.featureFact?.(feature, page))}
    </span>
    <span class="worth">${worthText(feature, seats, rules)}</span>
    ${countedOnce(kind, feature.spots, cells)}
    ${chance ? html`<span class="chance">${chance}</span>` : nothing}
    ${feature.complete && !owners.length
      ? nothing
      : html`<span class="owners">
          ${owners.map((player) => seatPicture(seats[player]))}
          ${owners.length ? namesOf(seats, owners) : t("inspect.nobody")}
        </span>`}
  </span>`;
}

/** @param {Feature} feature @param {Seat[]} seats @param {Rules} rules */
function worthText(feature, seats, rules) {
  const { kind, complete, points, least_when_finished, open_cities } = feature;
  const now = counted("points", points);
  if (complete) return t("inspect.complete", { points: now });
  const notes = expansions(rules).flatMap((one) => one.worthNotes?.(feature, seats) ?? []);
  if (kind !== "field") {
    const finished = counted("points", least_when_finished);
    const open = t(feature.can_grow ? "inspect.open_at_least" : "inspect.open", { now, finished });
    return [open, ...notes].join(" ");
  }
  if (!rules.farmers) return t("inspect.no_farmers");
  const each = catalogue.field_points_per_city;
  const toCome = open_cities ? [t("inspect.open_cities", { count: open_cities, each })] : [];
  return [t("inspect.field", { points: now }), ...notes, ...toCome].join(" ");
}

/** @param {string[]} fits @param {Record<string, number>} remaining */
export function fitsText(fits, remaining) {
  const count = fits.reduce((sum, id) => sum + (remaining[id] ?? 0), 0);
  return count ? t("inspect.fits", { count }) : t("inspect.dead");
}

/** @param {string[]} fits @param {Record<string, number>} remaining */
function fitsCard(fits, remaining) {
  return html`<div class="card fits">
    <span class="what">${fitsText(fits, remaining)}</span>
    ${fits.length && fits.length <= FITS_SHOWN
      ? html`<span class="row">${fits.map((id) => tilePicture(id))}</span>`
      : nothing}
  </div>`;
}

/** @param {PageView} page */
export function discards({ discarded }) {
  if (!discarded.length) return nothing;
  return html`<div class="discards">
    <span>${t("tiles.discarded")}</span>
    <span class="row">
      ${discarded.map(
        (id) => html`<span role="img" aria-label=${tileText(id)}>${tilePicture(id)}</span>`,
      )}
    </span>
  </div>`;
}
