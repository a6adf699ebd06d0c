/** What this browser remembers. Where it may store nothing, memory serves for the visit. */

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @template {object} T
 * @param {string} key
 * @param {T} defaults
 * @returns {T}
 */
export function recall(key, defaults) {
  try {
    const text = unstored.get(key) ?? localStorage.getItem(`goldmines.${key}`);
    return { ...defaults, ...JSON.parse(text ?? "{}") };
  } catch {
    return defaults;
  }
}

/** False if it lasts only for this visit. @param {string} key @param {object} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`goldmines.${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
  return !unstored.has(key);
}
