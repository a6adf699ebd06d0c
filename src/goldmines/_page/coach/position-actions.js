/** What can be done with any position: playing on from it against a bot, and sharing it. */

import * as backend from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { enterNewGame } from "../game/actions.js";
import { botChoices, playerChoices } from "../game/words.js";
import { openShareDialog } from "../social/share.js";
import { button, selectRow } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";

/** @param {Summary} game @param {number} moves @param {number} player The one who is to move. */
export function askToTry({ id, seats }, moves, player) {
  const body = { moves, player, bot: seats.find(({ bot }) => bot)?.bot ?? "hard" };
  const start = () => enterNewGame(() => backend.tryPosition(id, body));
  openDialog({
    name: "question",
    title: () => t("coach.try"),
    body: () => html`
      <p>${t("coach.try_text")}</p>
      ${selectRow(
        "as",
        t("coach.try_as"),
        playerChoices(seats),
        String(body.player),
        (seat) => (body.player = Number(seat)),
      )}
      ${selectRow(
        "against",
        t("coach.try_against"),
        botChoices(),
        body.bot,
        (bot) => (body.bot = bot),
      )}
    `,
    foot: () => button("play", t("coach.try_start"), start, { look: "primary" }),
  });
}

/** @param {string} hash The position's address. */
export const share = (hash) =>
  openShareDialog({ hash, title: t("coach.share"), about: t("coach.share_text") });
