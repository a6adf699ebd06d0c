/** The rules card of The Princess and the Dragon. */

import { t } from "../../core/i18n.js";
import { html } from "../../core/lit.js";

/** @type {RulesCard} */
export const card = {
  tile: "PD4",
  chapters: () => [{ name: "dragon", paragraphs: [html`<p>${t("set.dragon_hint")}</p>`] }],
};
