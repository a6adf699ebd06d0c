/** The top of a screen that is one step from the first. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { linkButton } from "./controls.js";
import { settingsButton } from "./preferences.js";

/** @param {string} title */
export const pageBar = (title) =>
  html`<div class="page-bar">
    ${linkButton("back", t("game.home"), "#/", "round")}
    <h1 tabindex="-1">${title}</h1>
    ${settingsButton()}
  </div>`;
