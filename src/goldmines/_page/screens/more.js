/** What few need on any one day, and so stays off the first screen. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { button, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { restoreButton, saveButton } from "./backups.js";
import { chooseFile, pasteLog } from "./open-file.js";

export const moreButton = () =>
  button("more", t("home.more"), () =>
    openDialog({ name: "extras", title: () => t("home.more"), body }),
  );

const body = () =>
  html`<section>
      <h3>${t("backup.title")}</h3>
      <p class="aside">${t("backup.hint")}</p>
      ${saveButton()} ${restoreButton()}
    </section>
    <section>
      <h3>${t("home.elsewhere")}</h3>
      ${button("open", t("home.open"), chooseFile)}
      ${button("copy", t("home.bga"), pasteLog, { action: "paste-log" })}
    </section>
    <section>
      <h3>${t("home.study")}</h3>
      ${linkButton("study", t("study.title"), "#/study")}
    </section>`;
