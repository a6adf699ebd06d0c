/** The page is one function of its state: change the state, then ask for a redraw. */

let draw = () => {};
let asked = false;

/** @param {() => void} drawPage */
export function onRedraw(drawPage) {
  draw = drawPage;
}

export function redraw() {
  if (asked) return;
  asked = true;
  queueMicrotask(() => {
    asked = false;
    draw();
  });
}

/**
 * An event listener that redraws after it has run.
 * @template {Event} E
 * @param {(event: E) => unknown} change
 */
export function act(change) {
  return (/** @type {E} */ event) => {
    change(event);
    redraw();
  };
}
