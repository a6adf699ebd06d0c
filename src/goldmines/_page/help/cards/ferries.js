/** The rules card of The Ferries. */

import { t } from "../../core/i18n.js";
import { html } from "../../core/lit.js";

/** @type {RulesCard} */
export const card = {
  tile: "FE2",
  chapters: () => [{ name: "ferries", paragraphs: [html`<p>${t("set.ferries_hint")}</p>`] }],
};
