/** The rules card of Mage and Witch. */

import { t } from "../../core/i18n.js";
import { html } from "../../core/lit.js";

/** @type {RulesCard} */
export const card = {
  tile: "MW5",
  chapters: () => [{ name: "mage", paragraphs: [html`<p>${t("set.mage_hint")}</p>`] }],
};
