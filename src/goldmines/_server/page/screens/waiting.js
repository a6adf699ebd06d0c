/** What stands in for a game that has not arrived, or never will. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { linkButton } from "../ui/controls.js";
import { failureText } from "../ui/notice.js";

/** @param {import("../core/api.js").Failure | null} failure */
export function waitingScreen(failure, text = t("game.loading")) {
  return html`<main class="waiting">
    <h1 tabindex="-1" aria-live="polite">${failure ? failureText(failure) : text}</h1>
    ${linkButton("home", t("game.home"), "#/")}
  </main>`;
}
