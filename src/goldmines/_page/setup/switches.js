/** The switches of a set-up: expansions, house rules and aids. */

import { catalogue } from "../core/catalogue.js";
import { expansionNamed } from "../core/expansions.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { TINY_CITY } from "../game/rules-in-force.js";
import { tilePicture } from "../ui/art.js";
import { toggle } from "../ui/controls.js";

/** The expansions and the house rules. @param {Rules} rules */
export const rulesFields = (rules) =>
  html`<fieldset class="box expansions">
      <legend>${t("setup.expansions")}</legend>
      ${catalogue.expansions.map((name) => expansion(rules, name))}
    </fieldset>
    <fieldset class="box">
      <legend>${t("setup.house_rules")}</legend>
      ${namedSwitch("no_farmers", !rules.farmers, (on) => (rules.farmers = !on))}
      ${namedSwitch(
        "tiny_city",
        rules.tiny_city === TINY_CITY.house,
        (on) => (rules.tiny_city = on ? TINY_CITY.house : TINY_CITY.usual),
      )}
    </fieldset>`;

/** @param {Rules} rules @param {string} name */
function expansion(rules, name) {
  const { tile, picture } = expansionNamed(name);
  const label = html`${tile ? tilePicture(tile) : picture?.()}${words(
    t(`set.${name}`),
    t(`set.${name}_hint`),
  )}`;
  return toggle(name, label, rules.expansions.includes(name), (on) => {
    rules.expansions = on
      ? [...rules.expansions, name]
      : rules.expansions.filter((n) => n !== name);
  });
}

/** @param {string} title @param {string} hint */
const words = (title, hint) =>
  html`<span class="words"><b>${title}</b> <small>${hint}</small></span>`;

/** @param {string} name @param {boolean} on @param {(on: boolean) => unknown} onChange */
export const namedSwitch = (name, on, onChange) =>
  toggle(name, words(t(`setup.${name}`), t(`setup.${name}_hint`)), on, onChange);
