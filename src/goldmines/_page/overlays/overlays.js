/** What the switches in Settings draw over a board. */

export { heldFields } from "./fields.js";
export { grid, rulers } from "./coordinates.js";
