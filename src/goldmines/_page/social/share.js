/** A link to pass on: as text to copy, and as a QR code. */

import * as backend from "../core/backend.js";
import { insist } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { announce } from "../ui/announce.js";
import { copyText } from "../ui/clipboard.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { explainServer } from "../ui/needs-server.js";
import { attempt } from "../ui/notice.js";
import { isLocal, linkTo } from "./links.js";

const QUIET_ZONE = 4;
const LONGEST_FOR_QR = 500;

/** @param {string} link */
const hasQr = (link) => backend.hasServer && !isLocal(link) && link.length <= LONGEST_FOR_QR;

export class SharedLink {
  #link = "";
  /** @type {string[]} */
  #code = [];
  #copied = false;

  /** @param {string} hash */
  constructor(hash) {
    attempt(async () => {
      const link = (this.#link = await linkTo(hash));
      redraw();
      if (hasQr(link)) this.#code = await insist(() => backend.qrCode(link));
    });
  }

  render() {
    const link = this.#link;
    if (!link) return nothing;
    const send = () => navigator.share({ url: link }).catch(() => {}); // Closing the sheet rejects.
    return html`<div class="shared-link">
      ${isLocal(link)
        ? html`<p class="local-only">${t("share.local")} <code>goldmines --lan</code></p>`
        : hasQr(link)
          ? qrPicture(this.#code)
          : nothing}
      <input
        type="text"
        readonly
        aria-label=${t("share.link")}
        .value=${link}
        @focus=${(/** @type {any} */ event) => event.target.select()}
      />
      <div class="buttons">
        ${button(
          this.#copied ? "confirm" : "copy",
          t(this.#copied ? "share.copied" : "share.copy"),
          () => this.#copy(),
          { look: "primary", action: "copy" },
        )}
        ${"share" in navigator
          ? button("share", t("share.send"), send, { action: "send" })
          : nothing}
      </div>
    </div>`;
  }

  async #copy() {
    this.#copied = await copyText(this.#link);
    if (this.#copied) announce(t("share.copied"));
    redraw();
  }
}

/** @param {{ hash: string, title: string, about?: string, more?: () => unknown }} what */
export function openShareDialog({ hash, title, about, more }) {
  if (!backend.hasServer) return explainServer();
  const link = new SharedLink(hash);
  openDialog({
    name: "share",
    title: () => title,
    body: () => html`${about ? html`<p>${about}</p>` : nothing}${link.render()}${more?.()}`,
  });
}

/** Black on white in either theme, as cameras expect. @param {string[]} rows */
function qrPicture(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const strokes = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return html`<svg
    class="qr"
    role="img"
    aria-label=${t("share.qr")}
    viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}"
  >
    <path d=${strokes.join("")} />
  </svg>`;
}
