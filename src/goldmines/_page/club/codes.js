/** Shows a secret that is told only once: to be typed, scanned or sent as a link. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { SharedLink } from "../social/share.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";

/**
 * @param {"device" | "recovery" | "rescue" | "invitation"} kind
 * @param {string} code
 * @param {{ name?: string, then?: () => unknown }} [more] Whose it is, and what follows on this screen.
 */
export function showCode(kind, code, { name = "", then } = {}) {
  const link = new SharedLink(`#/club/${kind === "invitation" ? "join" : "code"}/${code}`);
  const address = location.hash;
  openDialog({
    name: "share secret",
    title: () => t(`code.${kind}`),
    body: () =>
      html`<p>${t(`code.${kind}_text`, { name })}</p>
        <p class="code" translate="no">${code}</p>
        ${link.render()}`,
    foot: () =>
      button("confirm", t(kind === "recovery" ? "code.kept" : "code.done"), closeDialog, {
        action: "done",
      }),
    closed: () => location.hash === address && then?.(),
  });
}
