/** Single values of a backup, which may hold anything. */

/** @param {any} value */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

const LATEST_TIME = Date.UTC(9999, 0);

/** In milliseconds. A wrong one counts as long ago. @param {any} value @returns {number} */
export const timeIn = (value) => (isCount(value) && value < LATEST_TIME ? value : 0);
