/** Amounts as lengths. The same numbers are always there in words. */

import { html } from "../core/lit.js";

/** @param {number} share From 0 to 1. */
export const shareBar = (share) =>
  html`<span class="share-bar"><i .style=${`width:${100 * share}%`}></i></span>`;
