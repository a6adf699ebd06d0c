/** Says that the bots and the coach are weakened, where the server's engine is not compiled. */

import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";

export const weakenedNote = () =>
  catalogue.compiled
    ? nothing
    : html`<details class="weakened">
        <summary>${t("weakened.title")}</summary>
        <p>${t("weakened.cause")} ${t("weakened.remedy")}</p>
      </details>`;
