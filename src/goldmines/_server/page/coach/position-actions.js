/** What can be done with any position: playing on from it against a bot, and sharing it. */

import { openShareDialog } from "../company/share.js";
import { request } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { enterNewGame } from "../game/actions.js";
import { nameOf } from "../game/words.js";
import { button, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";

/** @param {Summary} game @param {number} moves @param {number} player The one who is to move. */
export function askToTry({ id, seats }, moves, player) {
  const body = { moves, player, bot: seats.find(({ bot }) => bot)?.bot ?? "hard" };
  const start = () => enterNewGame(() => request("POST", `/page/games/${id}/try`, { body }));
  /** @param {string} name @param {[string, string][]} choices @param {string} chosen @param {(value: string) => unknown} change */
  const field = (name, choices, chosen, change) => {
    const label = t(`coach.try_${name}`);
    return html`<label class="field"
      >${label}${select(name, label, choices, chosen, change)}</label
    >`;
  };
  openDialog({
    name: "question",
    title: () => t("coach.try"),
    body: () => html`
      <p>${t("coach.try_text")}</p>
      ${field(
        "as",
        seats.map((_, seat) => [String(seat), nameOf(seats, seat)]),
        String(body.player),
        (seat) => (body.player = Number(seat)),
      )}
      ${field(
        "against",
        catalogue.bots.map((bot) => [bot, t(`bot.${bot}`)]),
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
