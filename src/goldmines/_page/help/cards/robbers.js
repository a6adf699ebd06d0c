/** The rules card of The Robbers. */

import { t } from "../../core/i18n.js";
import { html } from "../../core/lit.js";

/** @type {RulesCard} */
export const card = {
  tile: "RO4",
  chapters: () => [{ name: "robbers", paragraphs: [html`<p>${t("set.robbers_hint")}</p>`] }],
};
