/** The rules card of Crop Circles. */

import { t } from "../../core/i18n.js";
import { html } from "../../core/lit.js";

/** @type {RulesCard} */
export const card = {
  tile: "CC3",
  chapters: () => [{ name: "crops", paragraphs: [html`<p>${t("set.crops_hint")}</p>`] }],
};
