/** What only the static site has to tell: of its engine, its storage and a later release. */

import { hostState, updateHost } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { isStarting } from "../game/actions.js";
import { button } from "../ui/controls.js";
import { saveButton } from "./backups.js";

export function engineProgress() {
  const { loaded, failure } = hostState;
  if (loaded === 1) return nothing;
  if (failure) {
    const retry = button("rotate", t("site.retry"), () => location.reload());
    return html`<div class="engine failed" role="alert">
      <p>${t(`error.${failure}`)}</p>
      ${retry}
    </div>`;
  }
  return html`<label class="engine">
    <span>${t(isStarting() ? "site.starting" : "site.loading")}</span>
    <progress .value=${loaded}></progress>
  </label>`;
}

/** Only the first screen offers it, so that it interrupts no game. */
export function updateNote() {
  if (!hostState.update) return nothing;
  return html`<div class="site-note" role="status">
    <p>${t(`site.update_${hostState.update}`)}</p>
    ${button("download", t("site.update"), updateHost, { action: "update" })}
  </div>`;
}

export function storageNote() {
  const { storageFailure, mayLoseGames } = hostState;
  if (!storageFailure && !mayLoseGames) return nothing;
  return html`<div class="site-note storage">
    <p>${t(storageFailure ? `error.${storageFailure}` : "site.may_lose")}</p>
    ${saveButton()}
  </div>`;
}
