/** The kinds of game that one tap chooses, and how large and long a game is. */

import { catalogue } from "../core/catalogue.js";
import { counted, t } from "../core/i18n.js";
import { html, live } from "../core/lit.js";
import { act } from "../core/redraw.js";

/** @typedef {Rules & { seats: Seat[] }} Plan */

const MINIS = ["gold", "flier", "ferries", "mage", "robbers", "messengers", "crops"];
/** A guess, by which two people play the base game in 35 minutes. */
const SECONDS_A_TILE = { person: 30, bot: 4 };
const ROUGH_MINUTES = 5;

/** The expansions of each. A first game also has no farmers. @returns {Record<string, string[]>} */
const kinds = () => ({ first: [], gold: ["gold"], minis: MINIS, everything: catalogue.expansions });

/** @param {Rules} rules */
export function kindOf({ expansions, farmers }) {
  const chosen = String(expansions.toSorted());
  const [kind] = Object.entries(kinds()).find(([, all]) => String(all.toSorted()) === chosen) ?? [];
  return kind === "first" && farmers ? undefined : kind;
}

/** @param {Rules} rules @param {string} kind */
function choose(rules, kind) {
  if (kind === "first" || kindOf(rules) === "first") rules.farmers = kind !== "first";
  rules.expansions = [...kinds()[kind]];
}

/** "80 tiles" and "about 40 min". @param {Plan} plan */
export function sizeTexts({ expansions, short, seats }) {
  const counts = catalogue.tile_counts[short ? "short" : "full"];
  const tiles = sum(["base", ...expansions].map((set) => counts[set]));
  const round = sum(seats.map(({ bot }) => SECONDS_A_TILE[bot ? "bot" : "person"]));
  const steps = Math.round((tiles * round) / seats.length / 60 / ROUGH_MINUTES);
  const minutes = Math.max(1, steps) * ROUGH_MINUTES;
  return [counted("tiles", tiles), t("setup.length", { minutes })];
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @param {Plan} plan */
export function kindChoices(plan) {
  const chosen = kindOf(plan);
  return html`<div class="kinds-of-game">
    ${Object.entries(kinds()).map(([kind, expansions]) => {
      const [tiles, length] = sizeTexts({ ...plan, expansions });
      return html`<label>
        <input
          type="radio"
          name="kind"
          value=${kind}
          .checked=${live(kind === chosen)}
          @change=${act(() => choose(plan, kind))}
        />
        <b>${t(`setup.kind.${kind}`)}</b>
        <small>${t(`setup.kind.${kind}_hint`)}</small>
        <span class="size"><span>${tiles}</span> <span>${length}</span></span>
      </label>`;
    })}
  </div>`;
}
