/** The rules, with pictures: those in force in a game, or all of them. */

import { catalogue } from "../core/catalogue.js";
import { expansions } from "../core/expansions.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { NO_HOUSE_RULES, rulesText } from "../game/rules-in-force.js";
import { scenePicture } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";
import { SCENES } from "./scenes.js";

/** @param {Rules | null} rules */
export const openRules = (rules) =>
  openDialog({ name: "rules", title: () => t("rules.title"), body: () => chapters(rules) });

/** @param {Rules | null} inForce */
function chapters(inForce) {
  const rules = inForce ?? { expansions: catalogue.expansions, ...NO_HOUSE_RULES };
  const all = [...baseChapters(rules), ...expansions(rules).flatMap((one) => one.chapters(rules))];
  return html`
    ${inForce
      ? html`<p class="in-force">${t("rules.in_force", { rules: rulesText(rules) })}</p>`
      : nothing}
    ${all.map(chapter)}
  `;
}

/** @param {Rules} rules @returns {Chapter[]} */
function baseChapters({ farmers, tiny_city }) {
  /** @type {(name: string, ...paragraphs: string[]) => Chapter} */
  const illustrated = (name, ...paragraphs) => ({ name, paragraphs, scene: SCENES[name] });
  return [
    illustrated("turn", "turn_tile", "turn_follower", "turn_score", "turn_end"),
    illustrated("road", "road_score", "tile_once"),
    illustrated("city", "city_score", "tile_once", `city_tiny_${tiny_city}`),
    illustrated("monastery", "monastery_score"),
    farmers ? illustrated("field", "field_score") : { name: "field", paragraphs: ["field_off"] },
  ];
}

/** @param {Chapter} chapter */
function chapter({ name, paragraphs, scene }) {
  return html`<section class="chapter" data-chapter=${name}>
    <div>
      <h3>${t(`rules.${name}`)}</h3>
      ${paragraphs
        .filter(Boolean)
        .map((p) => (typeof p === "string" ? html`<p>${t(`rules.${p}`)}</p>` : p))}
    </div>
    ${scene
      ? html`<figure>
          ${scenePicture(scene)}
          <figcaption>${t(`rules.${name}_picture`)}</figcaption>
        </figure>`
      : nothing}
  </section>`;
}
