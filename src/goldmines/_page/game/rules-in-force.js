/** A game's expansions and house rules, by their names. */

import { catalogue } from "../core/catalogue.js";
import { listed, t } from "../core/i18n.js";

/** The values of the setting `tiny_city`. */
export const TINY_CITY = { usual: 4, house: 2 };
export const NO_HOUSE_RULES = { farmers: true, tiny_city: TINY_CITY.usual };

/** @param {Rules} rules */
export const houseRules = ({ farmers, tiny_city }) => [
  ...(farmers ? [] : [t("house.no_farmers")]),
  ...(tiny_city === TINY_CITY.house ? [t("house.tiny_city")] : []),
];

/** @param {Rules} rules */
function setsOf({ expansions }) {
  if (expansions.length === catalogue.expansions.length) return ["all"];
  return expansions.length ? expansions : ["base"];
}

/** "The Gold Mines, The River and no farmers". @param {Rules} rules */
export function rulesText(rules) {
  const sets = setsOf(rules);
  const length = rules.short ? [t("terms.short")] : [];
  return listed([...sets.map((name) => t(`set.${name}`)), ...houseRules(rules), ...length]);
}
