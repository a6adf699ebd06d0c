/** Buttons and form fields. */

import { html, live, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */

/** @type {Record<string, string>} */
const KEY_CAPS = { ArrowLeft: "←", ArrowRight: "→", Delete: "Del" };

/**
 * @typedef {object} ButtonLook
 * @property {string} [look] Classes.
 * @property {boolean} [off] It stays focusable while it does nothing, so the focus is never lost.
 * @property {string} [shortcut]
 * @property {string} [action] A name that does not change with the language.
 */

/**
 * @param {IconName | null} name
 * @param {string} label
 * @param {(event: Event) => unknown} onClick
 * @param {ButtonLook} [options]
 */
export function button(name, label, onClick, { look = "", off = false, shortcut, action } = {}) {
  return html`<button
    type="button"
    class="button ${look}"
    data-action=${action ?? name ?? nothing}
    aria-disabled=${off}
    aria-keyshortcuts=${shortcut ?? nothing}
    title=${shortcut
      ? `${label} (${KEY_CAPS[shortcut] ?? shortcut})`
      : look.includes("round")
        ? label
        : nothing}
    @click=${act((event) => off || onClick(event))}
  >
    ${name ? icon(name) : nothing}<span>${label}</span>
  </button>`;
}

/** @type {typeof button} */
export const iconButton = (name, label, onClick, options = {}) =>
  button(name, label, onClick, { ...options, look: `round ${options.look ?? ""}` });

/** @param {IconName} name @param {string} label @param {string} address */
export function linkButton(name, label, address, look = "") {
  const title = look.includes("round") ? label : nothing;
  return html`<a class="button ${look}" data-action=${name} href=${address} title=${title}>
    ${icon(name)}<span>${label}</span>
  </a>`;
}

/**
 * One of a few, side by side.
 * @param {string} name
 * @param {string} legend
 * @param {[value: string, label: unknown][]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 */
export function segmented(name, legend, choices, chosen, onChange) {
  return html`<fieldset class="segmented ${name}">
    <legend>${legend}</legend>
    <div>
      ${choices.map(
        ([value, label]) =>
          html`<label>
            <input
              type="radio"
              name=${name}
              value=${value}
              .checked=${live(value === chosen)}
              @change=${act(() => onChange(value))}
            /><span>${label}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 */
export function select(name, label, choices, chosen, onChange) {
  return html`<select name=${name} aria-label=${label} @change=${act((e) => onChange(valueOf(e)))}>
    ${choices.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
    )}
  </select>`;
}

/** With its label in sight. @type {typeof select} */
export const selectRow = (name, label, choices, chosen, onChange) =>
  html`<label class="select-row"
    ><span>${label}</span>${select(name, label, choices, chosen, onChange)}</label
  >`;

/**
 * @param {string} name
 * @param {unknown} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onChange
 */
export function toggle(name, label, on, onChange) {
  return html`<label class="toggle">
    ${label}
    <input type="checkbox" name=${name} .checked=${live(on)} @change=${act(() => onChange(!on))} />
  </label>`;
}

/** For a control that changes under the finger, where a double tap's second half is not meant. */
export const onSingleTap = (/** @type {() => unknown} */ action) => (/** @type {Event} */ event) =>
  /** @type {UIEvent} */ (event).detail > 1 || action();

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** Shown briefly, and said in full. @param {unknown} shown @param {string} words */
export const told = (shown, words, look = "") =>
  html`<span class=${look} role="img" aria-label=${words} title=${words}>${shown}</span>`;
