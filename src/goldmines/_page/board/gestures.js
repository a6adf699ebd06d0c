/** Drag, pinch and wheel move the camera. A press that does not move stays a click. */

import { distance } from "../core/cells.js";

const SLOP_PX = 8;

/**
 * @param {HTMLElement} board
 * @param {import("./camera.js").Camera} camera
 * @param {() => void} onMove
 */
export function watchGestures(board, camera, onMove) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let dragged = false;

  board.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    dragged = pointers.size > 0;
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
  });

  board.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    /** @type {Point} */
    const to = [event.clientX, event.clientY];
    if (!from || !event.buttons || (!dragged && distance(from, to) < SLOP_PX)) return;
    dragged = true;
    board.setPointerCapture(event.pointerId);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const share = other ? 0.5 : 1;
    camera.pan((to[0] - from[0]) * share, (to[1] - from[1]) * share);
    if (other && distance(from, other) > 0) {
      const factor = distance(to, other) / distance(from, other);
      camera.zoomAt(factor, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    }
    pointers.set(event.pointerId, to);
    onMove();
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    board.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }

  // A screen reader's click has no press before it, and a `detail` of 0.
  board.addEventListener(
    "click",
    (event) => dragged && event.detail && event.stopPropagation(),
    true,
  );

  board.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      // A pinch on a touchpad arrives as a wheel with Ctrl held, in much smaller steps.
      const rate = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015;
      camera.zoomAt(Math.exp(-pixels * rate), [event.clientX, event.clientY]);
      onMove();
    },
    { passive: false },
  );
}
