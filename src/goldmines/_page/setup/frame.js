/** A set-up's screen. Its button is always in sight, on a bar of its own that covers nothing. */

import { html } from "../core/lit.js";
import { icon } from "../ui/icons.js";
import { pageBar } from "../ui/page-bar.js";
import { sizeTexts } from "./kinds.js";

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {string} [parts.back] The address of the screen above it.
 * @param {unknown} parts.above
 * @param {unknown} parts.fields
 * @param {import("./kinds.js").Plan} parts.plan
 * @param {string} parts.obstacle Why it cannot start. Empty if it can.
 * @param {string} parts.label The button's.
 * @param {() => unknown} parts.start
 */
export function setupFrame({ title, back, above, fields, plan, obstacle, label, start }) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!obstacle) start();
  };
  return html`<main class="setup framed">
    <div class="scroller">
      <div class="page">
        ${pageBar(title, back)} ${above}
        <form id="setup" @submit=${submit}>${fields}</form>
      </div>
    </div>
    <div class="submit">
      ${obstacle
        ? html`<p role="alert">${obstacle}</p>`
        : html`<p role="status">${sizeTexts(plan).map((text) => html`<span>${text}</span> `)}</p>`}
      <button
        form="setup"
        class="button primary large"
        data-action="start"
        aria-disabled=${Boolean(obstacle)}
      >
        ${icon("play")}<span>${label}</span>
      </button>
    </div>
  </main>`;
}
