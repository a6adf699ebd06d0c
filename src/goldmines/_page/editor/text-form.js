/** The position as text: to copy, to change by hand, or to paste another over. */

import { failureOf } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, live, nothing } from "../core/lit.js";
import { act, redraw } from "../core/redraw.js";
import { announce } from "../ui/announce.js";
import { copyText } from "../ui/clipboard.js";
import { button, valueOf } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { failureText } from "../ui/notice.js";
import { NEW_POSITION, textInLink } from "./sketchbook.js";

/**
 * @param {import("./easel.js").Easel} easel
 * @param {string} typed
 * @param {import("../core/failure.js").Failure | null} failure Why that text could not be opened.
 */
export function editText(
  easel,
  typed = easel.sketch.position ?? easel.sketch.text,
  failure = null,
) {
  let isCopied = false;
  const open = async (/** @type {string} */ text) => {
    failure = await failureOf(easel.book.open(textInLink(text) ?? text));
    if (failure) return redraw();
    closeDialog();
    easel.select(null);
    easel.board.director?.fit(easel.view);
  };
  const copy = async () => {
    isCopied = await copyText(typed);
    if (isCopied) announce(t("editor.copied"));
    redraw();
  };
  openDialog({
    name: "typing edit-text",
    title: () => t("editor.text_title"),
    body: () =>
      html`${failure ? html`<p class="stopped" role="alert">${failureText(failure)}</p>` : nothing}
        <textarea
          name="position"
          rows="8"
          aria-labelledby="dialog-title"
          aria-describedby="text-help"
          autocapitalize="off"
          spellcheck="false"
          .value=${live(typed)}
          @focus=${(/** @type {Event} */ { target }) =>
            failure || /** @type {HTMLTextAreaElement} */ (target).select()}
          @input=${act((event) => ([typed, isCopied] = [valueOf(event), false]))}
        ></textarea>
        <p id="text-help" class="aside">${t("editor.text_help")}</p>`,
    foot: () => [
      button("delete", t("editor.new"), () => open(NEW_POSITION), { action: "new" }),
      button("copy", t(isCopied ? "editor.copied" : "editor.copy"), copy),
      button("confirm", t("editor.open"), () => open(typed), { look: "primary" }),
    ],
  });
}
