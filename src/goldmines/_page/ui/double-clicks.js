/** The second click of a double click is meant for the button that the first one pressed. */

/** @param {Event} event */
const controlOf = (event) => /** @type {Element} */ (event.target).closest?.("button, a");

/** So it does nothing if that button has gone, or has become another, or a dialog has covered it. */
export function guardDoubleClicks() {
  /** @type {{ control: Element, label: string | null } | null} */
  let pressed = null;
  const guard = (/** @type {MouseEvent} */ event) => {
    const control = controlOf(event);
    if (event.detail < 2) pressed = control ? { control, label: control.textContent } : null;
    else if (pressed && (control !== pressed.control || control.textContent !== pressed.label)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", guard, { capture: true });
}
