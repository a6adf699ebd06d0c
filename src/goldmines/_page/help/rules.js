/** The rules, with pictures: those in force in a game, or all of them. */

import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { NO_HOUSE_RULES, rulesText } from "../game/rules-in-force.js";
import { scenePicture } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";
import { goldTable } from "./gold-table.js";
import { SCENES } from "./scenes.js";

/** @param {Rules | null} rules */
export const openRules = (rules) =>
  openDialog({ name: "rules", title: () => t("rules.title"), body: () => chapters(rules) });

/** @param {Rules | null} inForce */
function chapters(inForce) {
  const rules = inForce ?? { expansions: catalogue.expansions, ...NO_HOUSE_RULES };
  const has = (/** @type {string} */ name) => rules.expansions.includes(name);

  return html`
    ${inForce
      ? html`<p class="in-force">${t("rules.in_force", { rules: rulesText(rules) })}</p>`
      : nothing}
    ${chapter("turn", ["turn_tile", "turn_follower", "turn_score", "turn_end"])}
    ${chapter("road", ["road_score", "tile_once"])}
    ${chapter("city", ["city_score", "tile_once", `city_tiny_${rules.tiny_city}`])}
    ${chapter("monastery", ["monastery_score"])}
    ${chapter("field", [rules.farmers ? "field_score" : "field_off"], rules.farmers)}
    ${has("gold") ? chapter("gold", ["gold_lay", "gold_take", "gold_share"]) : nothing}
    ${has("gold") ? chapter("gold_end", ["gold_worth", goldTable()], false) : nothing}
    ${has("river") ? chapter("river", ["river_lay"]) : nothing}
    ${has("abbot")
      ? chapter("abbot", ["abbot_place", "abbot_recall", has("gold") && "abbot_gold"])
      : nothing}
    ${has("inns") ? chapter("inns", ["inns_big", "inns_score"]) : nothing}
    ${has("traders")
      ? chapter("traders", ["traders_goods", "traders_builder", rules.farmers && "traders_pig"])
      : nothing}
  `;
}

/** @param {string} name @param {unknown[]} paragraphs Keys of texts, or ready content. */
function chapter(name, paragraphs, illustrated = true) {
  return html`<section class="chapter" data-chapter=${name}>
    <div>
      <h3>${t(`rules.${name}`)}</h3>
      ${paragraphs
        .filter(Boolean)
        .map((p) => (typeof p === "string" ? html`<p>${t(`rules.${p}`)}</p>` : p))}
    </div>
    ${illustrated
      ? html`<figure>
          ${scenePicture(SCENES[name])}
          <figcaption>${t(`rules.${name}_picture`)}</figcaption>
        </figure>`
      : nothing}
  </section>`;
}
