/** Small forms, which say beside their fields why they were refused. */

import { failureOf } from "../core/failure.js";
import { html, live, nothing } from "../core/lit.js";
import { act, redraw } from "../core/redraw.js";
import { button, valueOf } from "../ui/controls.js";
import { attempt, failureText } from "../ui/notice.js";

export class Form {
  /** By the fields' names. @type {Record<string, string>} */
  values;
  /** @type {import("../core/failure.js").Failure | null} */
  failure = null;
  #isSending = false;
  #send;

  /** @param {Record<string, string>} values @param {() => Promise<unknown>} send */
  constructor(values, send) {
    this.values = values;
    this.#send = send;
  }

  /** @param {string} name @param {string} label @param {{ isCode?: boolean, most?: number }} [kind] */
  field(name, label, { isCode = false, most = 500 } = {}) {
    const change = (/** @type {Event} */ event) => {
      this.values[name] = valueOf(event);
      this.failure = null;
    };
    return html`<label class="field"
      ><b>${label}</b>
      <input
        type="text"
        name=${name}
        required
        pattern=".*\\S.*"
        maxlength=${most}
        autocomplete="off"
        autocapitalize=${isCode ? "characters" : "words"}
        spellcheck="false"
        .value=${live(this.values[name])}
        @input=${act(change)}
    /></label>`;
  }

  /** @param {unknown} fields @param {string} label @param {string} action */
  render(fields, label, action) {
    return html`<form class="club-form" @submit=${act((event) => this.#submit(event))}>
      ${fields}
      ${this.failure
        ? html`<p class="fault" role="alert">${failureText(this.failure)}</p>`
        : nothing}
      <button class="button primary" data-action=${action} aria-disabled=${this.#isSending}>
        ${label}
      </button>
    </form>`;
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    if (this.#isSending) return;
    this.#isSending = true;
    this.failure = await failureOf(this.#send());
    this.#isSending = false;
    redraw();
  }
}

/** The yes to a question about what cannot be undone. @param {string} label @param {() => Promise<unknown>} task */
export const dangerButton = (label, task) =>
  button(null, label, () => attempt(task), { look: "danger", action: "confirm" });
