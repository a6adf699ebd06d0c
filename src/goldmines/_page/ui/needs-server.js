/** Says on the static site that other devices need a server, and how to get one. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { openDialog } from "./dialog.js";

/** @param {() => unknown} [instead] A button for what can be done without. */
export const explainServer = (instead) =>
  openDialog({
    name: "question needs-server",
    title: () => t("site.server_title"),
    body: () =>
      html`<p>${t("error.needs_server")}</p>
        <details>
          <summary>${t("site.server_ask")}</summary>
          ${serverSteps()}
        </details>`,
    foot: instead,
  });

export const serverSteps = () =>
  html`<p>${t("site.server_how")}</p>
    <p><code>python run.py --lan</code></p>
    <p>${t("site.server_move")}</p>`;
