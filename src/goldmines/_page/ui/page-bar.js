/** The top of a screen, with the way back. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { linkButton } from "./controls.js";
import { settingsButton } from "./preferences.js";

/** @param {string} title */
export const pageBar = (title, back = "#/") =>
  html`<div class="page-bar">
    ${linkButton("back", t(back === "#/" ? "game.home" : "do.back"), back, "round")}
    <h1 tabindex="-1">${title}</h1>
    ${settingsButton()}
  </div>`;
