/** The switches of a set-up: expansions, house rules and aids. */

import { catalogue } from "../core/catalogue.js";
import { expansionNamed } from "../core/expansions.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { TINY_CITY } from "../game/rules-in-force.js";
import { cardPicture } from "../ui/art.js";
import { toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

/** @typedef {(name: string, rules: Rules) => unknown} OpenCard */

/**
 * Every expansion, folded away behind the pictures of those that are chosen.
 * @param {Rules} rules
 * @param {boolean} startsOpen
 * @param {OpenCard} [openCard] With it, each picture is a button.
 */
export function expansionFields(rules, startsOpen, openCard) {
  const all = catalogue.expansions;
  const chosen = all.filter((name) => rules.expansions.includes(name));
  return html`<details class="expansions" ?open=${startsOpen}>
    <summary data-action="expansions">
      <span class="words">
        <b>${t("setup.expansions", { chosen: chosen.length, all: all.length })}</b>
        <span class="chosen">${chosen.map((name) => cardPicture(expansionNamed(name)))}</span>
      </span>
      ${icon("next")}
    </summary>
    ${all.map((name) => expansion(rules, name, openCard))}
  </details>`;
}

/** @param {Rules} rules @param {string} name @param {OpenCard} [openCard] */
function expansion(rules, name, openCard) {
  const [title, picture] = [t(`set.${name}`), cardPicture(expansionNamed(name))];
  const others = rules.expansions.filter((other) => other !== name);
  const switchTo = (/** @type {boolean} */ on) =>
    (rules.expansions = on ? [...others, name] : others);
  return html`<div class="expansion">
    ${openCard
      ? html`<button
          type="button"
          class="face"
          data-action="card-${name}"
          aria-label=${t("rules.of", { name: title })}
          title=${t("rules.of", { name: title })}
          @click=${() => openCard(name, rules)}
        >
          ${picture}${icon("rules")}
        </button>`
      : html`<span class="face">${picture}</span>`}
    ${toggle(name, words(title, t(`set.${name}_hint`)), rules.expansions.includes(name), switchTo)}
  </div>`;
}

/** @param {Rules} rules */
export const houseRuleFields = (rules) =>
  html`<fieldset class="box">
    <legend>${t("setup.house_rules")}</legend>
    ${namedSwitch("no_farmers", !rules.farmers, (on) => (rules.farmers = !on))}
    ${namedSwitch(
      "tiny_city",
      rules.tiny_city === TINY_CITY.house,
      (on) => (rules.tiny_city = on ? TINY_CITY.house : TINY_CITY.usual),
    )}
  </fieldset>`;

/** @param {string} title @param {string} hint */
const words = (title, hint) =>
  html`<span class="words"><b>${title}</b> <small>${hint}</small></span>`;

/** @param {string} name @param {boolean} on @param {(on: boolean) => unknown} onChange */
export const namedSwitch = (name, on, onChange) =>
  toggle(name, words(t(`setup.${name}`), t(`setup.${name}_hint`)), on, onChange);
