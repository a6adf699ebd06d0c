/** The row of buttons at the top of the table. */

import { counted, listed, t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { downloadRecord } from "../game/actions.js";
import { rulesInForce } from "../game/words.js";
import { openRules } from "../screens/rules.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { muteButton, settingsButton } from "../ui/preferences.js";

/** @param {import("./table.js").Table} table */
export function topBar({ view: { page, is_over }, panel }) {
  const download = () => button("download", t("game.download"), () => downloadRecord(page.id));
  const { house } = rulesInForce(page.rules);
  return html`<div class="bar">
    ${linkButton("home", t("game.home"), "#/", "round")}
    <p class="status">
      ${is_over
        ? t("end.over")
        : t("game.tiles_left", { tiles: counted("tiles", page.tiles_left) })}
    </p>
    <button
      type="button"
      class="button round panel-opener"
      data-action="panel"
      aria-expanded=${panel.open}
      aria-controls="panel"
      @click=${() => panel.toggle()}
    >
      ${icon("log")}<span>${t("panel.title")}</span>
    </button>
    ${iconButton("rules", t("rules.title"), () => openRules(page.rules))} ${muteButton()}
    ${settingsButton(download)}
    ${house.length
      ? html`<p class="house-rules">${t("house.in_force", { rules: listed(house) })}</p>`
      : null}
  </div>`;
}
