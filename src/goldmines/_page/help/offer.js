/** Offers an expansion's rules card for one round, the first time that it matters in this browser. */

import { catalogue } from "../core/catalogue.js";
import { expansionNamed } from "../core/expansions.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { recall, remember } from "../core/storage.js";
import { cardPicture } from "../ui/art.js";
import { openCard } from "./rules.js";

/** Where each card was first offered. Null once it is read. @typedef {Record<string, [game: string, turn: number] | null>} Offered */

const offered = () => recall("offered_cards", /** @type {Offered} */ ({}));

/** The card to offer at this view, if any. @param {View} view @param {string} game Its id. */
export function cardToOffer(view, game) {
  const { rules, turn, seats } = view.page;
  if (view.is_over) return undefined;
  const known = offered();
  const isRunning = (/** @type {string} */ name) => {
    const [where, since = 0] = known[name] ?? [];
    return where === game && since <= turn && turn <= since + seats.length;
  };
  const running = rules.expansions.filter(isRunning);
  const fresh = rules.expansions.filter((name) => !(name in known) && matters(name, view));
  const waiting = [...running, ...fresh];
  const name = waiting.find((one) => view.tile && brings(one, view.tile)) ?? waiting.at(0);
  if (name && !(name in known)) remember("offered_cards", { ...known, [name]: [game, turn] });
  return name;
}

/** @param {string} name @param {string} tile */
const brings = (name, tile) => catalogue.tiles[tile].sets.includes(name);

/** @param {string} name @param {View} view */
function matters(name, view) {
  const { isNeverOffered, alsoMatters } = expansionNamed(name);
  const tiles = [view.tile, ...view.page.board.map(([, , tile]) => tile)];
  return !isNeverOffered && (alsoMatters?.(view) || tiles.some((id) => id && brings(name, id)));
}

/** @param {string} name @param {Rules} rules @param {() => void} onRead */
export function offerButton(name, rules, onRead) {
  const read = () => {
    remember("offered_cards", { ...offered(), [name]: null });
    onRead();
    openCard(name, rules);
  };
  const [offer, set] = [t("rules.offer"), t(`set.${name}`)];
  return html`<button
    type="button"
    class="card-offer"
    data-action="card-${name}"
    aria-label="${offer}: ${set}"
    title=${set}
    @click=${read}
  >
    ${cardPicture(expansionNamed(name))}
    <span>${offer} <span class="name-of-set">${set}</span></span>
  </button>`;
}
