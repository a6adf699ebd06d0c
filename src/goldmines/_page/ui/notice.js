/** Says on screen why something failed. */

import { Failure } from "../core/failure.js";
import { hasText, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { unstoredListeners } from "../core/storage.js";
import { iconButton } from "./controls.js";

/** @typedef {{ failure: Failure, lead?: string }} Notice */

/** @type {Notice | null} */
let shown = null;
/** It outlasts the screen, since a new game is remembered just before it opens. @type {Notice | null} */
let unstored = null;

unstoredListeners.add((why) => {
  unstored = { failure: new Failure(`remembering_${why}`), lead: "failed.remember" };
  redraw();
});

/**
 * Runs a task, and reports it if it fails.
 * @template T
 * @param {() => Promise<T>} task
 * @param {string} [lead] The key of a text that says what was being done.
 */
export async function attempt(task, lead) {
  try {
    shown = null;
    return await task();
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    shown = { failure, lead };
  } finally {
    redraw();
  }
}

/** @param {Failure} failure @param {string} lead */
export function report(failure, lead) {
  shown = { failure, lead };
  redraw();
}

export function dismissNotice() {
  shown = null;
  redraw();
}

/** @param {Failure} failure */
export function failureText({ code, params }) {
  // A refused file may name its `fault`, which says more than its code.
  const key = [params.fault, code].map((name) => `error.${name}`).find(hasText);
  const text = key ? t(key, params) : t("error.other", { code });
  return params.move_number ? `${t("error.at_move", params)} ${text}` : text;
}

export function notice() {
  const told = shown ?? unstored;
  if (!told) return nothing;
  const close = () => (shown = unstored = null);
  return html`<div class="notice" role="alert">
    <p>${told.lead ? html`<b>${t(told.lead)}</b> ` : nothing}${failureText(told.failure)}</p>
    ${iconButton("close", t("close"), close)}
  </div>`;
}
