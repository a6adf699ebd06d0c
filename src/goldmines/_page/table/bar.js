/** The row of buttons at the top of the table. */

import { listed, t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { houseRules } from "../game/rules-in-force.js";
import { tilesLeftText } from "../game/words.js";
import { offerButton } from "../help/offer.js";
import { openRules } from "../help/rules.js";
import { leavingButtons, shareGame } from "../social/menus.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { boardSwitches, muteButton, settingsButton } from "../ui/preferences.js";

/** @param {import("./table.js").Table} table */
export function topBar(table) {
  const { view, panel, social, timer, offeredCard } = table;
  const { page, is_over } = view;
  const aboutThisGame = () => [
    // A record can be opened as another game, which has hints.
    page.aids && table.hasRecord
      ? button("download", t("game.download"), () => table.download())
      : null,
    timer?.settingsButton(),
    social && leavingButtons(social.session),
    boardSwitches(page),
  ];
  const house = houseRules(page.rules);
  const asides = [
    ...(house.length ? [t("house.in_force", { rules: listed(house) })] : []),
    ...((social ?? timer)?.asides ?? []),
  ];
  return html`<div class="bar">
    ${table.wayBack?.() ?? linkButton("home", t("game.home"), "#/", "round")}
    <p class="status">
      <span class=${offeredCard ? "unseen" : ""}>
        ${is_over ? t("end.over") : tilesLeftText(page.tiles_left)}
      </span>
      ${offeredCard && offerButton(offeredCard, page.rules, () => (table.offeredCard = undefined))}
    </p>
    <div class="bar-tools">
      <button
        type="button"
        class="button round panel-opener ${social?.chat.unread ? "unread" : ""}"
        data-action="panel"
        aria-expanded=${panel.open}
        aria-controls="panel"
        @click=${() => panel.toggle()}
      >
        ${icon("log")}<span>${t("panel.title")}</span>
      </button>
      ${social && iconButton("share", t("share.title"), () => shareGame(social.session))}
      ${iconButton("rules", t("rules.title"), () => openRules(page.rules))} ${muteButton()}
      ${settingsButton(aboutThisGame)}
    </div>
    ${asides.length ? html`<p class="house-rules">${asides.join(" · ")}</p>` : null}
  </div>`;
}
