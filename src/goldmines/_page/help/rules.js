/** The rules, with pictures: those in force in a game, all of them, or one expansion's card. */

import { catalogue } from "../core/catalogue.js";
import { expansionNamed, expansions } from "../core/expansions.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { NO_HOUSE_RULES, rulesText } from "../game/rules-in-force.js";
import { scenePicture } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { SCENES } from "./scenes.js";

/** @param {Rules | null} rules */
export const openRules = (rules) =>
  openDialog({ name: "rules", title: () => t("rules.title"), body: () => chapters(rules) });

/** As it would play beside the others in `rules`. @param {string} name @param {Rules} rules */
export function openCard(name, rules) {
  const body = () => expansionNamed(name).chapters(rules).map(chapter);
  const foot = () => button("confirm", t("rules.done"), closeDialog, { look: "primary" });
  openDialog({ name: "rules one-card", title: () => t(`set.${name}`), body, foot });
}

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
function chapter({ name, paragraphs, scene, picture, ours, unconfirmed }) {
  const illustration = scene ? scenePicture(scene) : picture;
  return html`<section class="chapter" data-chapter=${name}>
    <h3>${t(`rules.${name}`)}</h3>
    ${illustration
      ? html`<figure>
          ${illustration}
          <figcaption>${t(`rules.${name}_picture`)}</figcaption>
        </figure>`
      : nothing}
    <div>
      ${paragraphs
        .filter(Boolean)
        .map((p) => (typeof p === "string" ? html`<p>${t(`rules.${p}`)}</p>` : p))}
      ${caveats("ours", ours)} ${caveats("unconfirmed", unconfirmed)}
    </div>
  </section>`;
}

/** @param {string} kind @param {unknown[]} keys */
function caveats(kind, keys = []) {
  const items = keys.filter(Boolean).map((key) => html`<li>${t(`rules.${key}`)}</li>`);
  if (!items.length) return nothing;
  return html`<div class="caveats ${kind}">
    <h4>${t(`rules.${kind}`)}</h4>
    <ul>
      ${items}
    </ul>
  </div>`;
}
