/** A player's rating from game to game. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";

/** @param {number[]} ratings At least two. */
export function ratingCurve(ratings) {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const height = (/** @type {number} */ rating) =>
    high > low ? (high - rating) / (high - low) : 0.5;
  const points = ratings.map((rating, game) => `${game / (ratings.length - 1)},${height(rating)}`);
  const words = t("profile.curve", {
    first: ratings[0],
    last: ratings[ratings.length - 1],
    low,
    high,
  });
  return html`<div class="rating-curve" role="img" aria-label=${words}>
    <span>${high}</span>
    <svg viewBox="0 0 1 1" preserveAspectRatio="none"><polyline points=${points.join(" ")} /></svg>
    <span>${low}</span>
  </div>`;
}
