/** Copying a text. */

/** Over plain HTTP a page has no `navigator.clipboard`. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const field = Object.assign(document.createElement("textarea"), { className: "unseen" });
    (document.querySelector("dialog[open]") ?? document.body).append(field);
    field.value = text;
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    return copied;
  }
}
