/** One modal dialog at a time. */

import { t } from "../core/i18n.js";
import { html, keyed } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { button, iconButton } from "./controls.js";
import { notice } from "./notice.js";

/** @typedef {{ name: string, title: () => string, body: () => unknown, foot?: () => unknown, closed?: () => unknown }} Dialog */

/** @type {Dialog | null} */
let current = null;

const element = () => document.querySelector("dialog");

export const dialogIsOpen = () => current !== null;
/** @param {Dialog} content */
export const dialogShows = (content) => current === content;

/** @param {Dialog} content Its name is its class in the style sheets. */
export function openDialog(content) {
  closeDialog();
  current = content;
  redraw();
}

export function closeDialog() {
  const closed = current?.closed;
  current = null;
  // Closing it, rather than only removing it, hands the focus back.
  element()?.close();
  closed?.();
  redraw();
}

export function syncDialog() {
  if (current && !element()?.open) element()?.showModal();
}

export function dialog() {
  const content = current;
  if (!content) return null;
  /** @param {Event} event */
  const closeOnBackdrop = (event) => event.target === event.currentTarget && closeDialog();
  return keyed(
    content,
    html`<dialog
      class=${content.name}
      aria-labelledby="dialog-title"
      @close=${() => current === content && closeDialog()}
      @click=${closeOnBackdrop}
    >
      <div class="dialog-head">
        <h2 id="dialog-title" tabindex="-1" autofocus>${content.title()}</h2>
        ${iconButton("close", t("close"), closeDialog)}
      </div>
      <div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">
        ${content.body()}
      </div>
      ${content.foot ? html`<div class="dialog-foot">${content.foot()}</div>` : null} ${notice()}
    </dialog>`,
  );
}

/**
 * Asks before something that is not easily taken back.
 * @param {{ title: string, text: string, no: string, yes: unknown }} question `yes` is a button.
 */
export const askFirst = ({ title, text, no, yes }) =>
  openDialog({
    name: "question",
    title: () => title,
    body: () => html`<p>${text}</p>`,
    foot: () => [button(null, no, closeDialog), yes],
  });
