/** Starting a study: with any rules, or from a position's text. */

import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { usualSetup } from "../setup/presets.js";
import { expansionFields, houseRuleFields } from "../setup/switches.js";
import { button, selectRow, valueOf } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";
import { positionAddress } from "./links.js";
import { enterStudy } from "./shelf.js";

/** @typedef {Rules & { players: number }} Setup */

export const usualRules = () => ({ ...usualSetup(), players: 2 });

/** Before its first draw. @param {Setup} setup */
export const newGameRecord = ({ players, expansions, farmers, tiny_city }) => ({
  format: "goldmines",
  version: 1,
  setup: { players, expansions, farmers, tiny_city, manual_draw: true },
  moves: [],
});

/** @param {PageView} page Its rules are offered first. */
export function askForNewBoard({ rules, seats }) {
  const setup = { ...rules, players: seats.length };
  const counts = catalogue.art.colours.map((_, index) => String(index + 1)).slice(1);
  const start = () => attempt(() => enterStudy(newGameRecord(setup)));
  openDialog({
    name: "question study-new",
    title: () => t("study.new"),
    body: () => [
      selectRow(
        "players",
        t("players.title"),
        counts.map((count) => [count, count]),
        String(setup.players),
        (count) => (setup.players = Number(count)),
      ),
      expansionFields(setup, false),
      houseRuleFields(setup),
    ],
    foot: () => button("play", t("study.start"), start, { look: "primary" }),
  });
}

export function askForPosition() {
  let typed = "";
  const open = () => {
    closeDialog();
    // A link may be to another server, or to the site.
    location.hash = typed.match(/#\/study\/\S+/)?.[0] ?? positionAddress(typed.trim());
  };
  openDialog({
    name: "study-text",
    title: () => t("study.paste"),
    body: () =>
      html`<textarea
        rows="5"
        aria-label=${t("study.position_text")}
        placeholder=${t("study.position_text")}
        spellcheck="false"
        autocapitalize="off"
        @input=${(/** @type {Event} */ event) => (typed = valueOf(event))}
      ></textarea>`,
    foot: () => button("confirm", t("study.open"), open, { look: "primary" }),
  });
}
