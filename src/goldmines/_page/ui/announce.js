/** Speaks to a screen reader. */

const KEPT = 12;

/** @param {string} text */
export function announce(text) {
  const region = /** @type {HTMLElement} */ (document.getElementById("announcements"));
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
