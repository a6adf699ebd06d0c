// The vendored copy has no types, so tsc reads those of the same release in node_modules.
export { html, nothing, render, svg } from "lit-html";
export { guard } from "lit-html/directives/guard.js";
export { keyed } from "lit-html/directives/keyed.js";
export { live } from "lit-html/directives/live.js";
export { repeat } from "lit-html/directives/repeat.js";
