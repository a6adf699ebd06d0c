/** What the static site shows at any of the club's addresses. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { serverSteps } from "../ui/needs-server.js";
import { pageBar } from "../ui/page-bar.js";

/** @type {PageScreen} */
export const noServerScreen = {
  title: () => t("home.club"),
  render: () =>
    html`<main class="page club narrow">
      ${pageBar(t("home.club"))}
      <section class="box">
        <h2>${t("club.no_server")}</h2>
        <p>${t("club.no_server_text")}</p>
        ${serverSteps()}
      </section>
    </main>`,
};
