/** The rules card of The Messengers. */

import { t } from "../../core/i18n.js";
import { html } from "../../core/lit.js";
import { piece } from "../../ui/art.js";

/** @type {RulesCard} */
export const card = {
  picture: () => piece(`<use href="#message-back"/>`, 26),
  chapters: () => [{ name: "messengers", paragraphs: [html`<p>${t("set.messengers_hint")}</p>`] }],
};
