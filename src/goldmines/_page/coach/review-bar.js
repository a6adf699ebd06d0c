/** The top of a review: how far the coach has got, and the way to stop it. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { downloadRecord } from "../game/actions.js";
import { resultText } from "../game/words.js";
import { button, linkButton } from "../ui/controls.js";
import { boardSwitches, settingsButton } from "../ui/preferences.js";

/** @type {Record<string, string>} */
const STATE_TEXTS = {
  none: "review.cancelled",
  waiting: "review.waiting",
  running: "review.progress",
  cancelled: "review.cancelled",
  failed: "review.failed",
};

/** @param {Review} review @param {import("./review-feed.js").ReviewFeed} feed @param {number} moves Before the turn on show. */
export function reviewBar({ game, state, turns }, feed, moves) {
  const [done, total] = [turns.filter(({ verdict }) => verdict).length, turns.length];
  const status = state === "done" ? resultText(game) : t(STATE_TEXTS[state], { done, total });
  const [label, act] = feed.isUnderWay
    ? [t("review.cancel"), () => feed.cancel()]
    : [t("review.resume"), () => feed.start()];
  const more = () => [
    button("download", t("game.download"), () => downloadRecord(game.id)),
    boardSwitches(game),
  ];
  return html`<div class="bar">
    ${linkButton("home", t("game.home"), "#/", "round")}
    <div class="status">
      <h1 tabindex="-1">${t("review.title")}</h1>
      <bdi class="aside">${status}</bdi>
    </div>
    ${state === "done"
      ? linkButton("study", t("study.title"), `#/study/game/${game.id}/${moves}`, "round")
      : button(null, label, act, { look: "switch", action: "switch" })}
    ${linkButton("replay", t("game.replay"), `#/replay/${game.id}`, "round")}
    ${settingsButton(more)}
    ${feed.isUnderWay
      ? html`<progress max=${total} value=${done} aria-label=${status}></progress>`
      : nothing}
  </div>`;
}
