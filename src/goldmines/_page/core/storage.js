/** What this browser remembers. Where it may store nothing, memory serves for the visit. */

const PREFIX = "goldmines.";

/** @type {Map<string, string>} */
const unstored = new Map();
/** Told once for each key that cannot be stored. @type {Set<(why: "full" | "refused") => void>} */
export const unstoredListeners = new Set();
/** @type {Set<string>} */
const told = new Set();

/** Undefined if it is absent or unreadable. @param {string} key */
function read(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @template {object} T
 * @param {string} key
 * @param {T} defaults
 * @returns {T}
 */
export const recall = (key, defaults) => ({ ...defaults, ...read(key) });

/** False if it lasts only for this visit. @param {string} key @param {{}} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch (error) {
    unstored.set(key, JSON.stringify(value));
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!told.has(key)) for (const tell of unstoredListeners) tell(isFull ? "full" : "refused");
    told.add(key);
  }
  return !unstored.has(key);
}

/** @param {string} start */
function keysFrom(start) {
  const keys = [...unstored.keys()].map((key) => PREFIX + key);
  try {
    keys.push(...Object.keys(localStorage));
  } catch {}
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/**
 * Entries by id, each under a key of its own. A tab sees another's writes only after a while, so
 * two that rewrote one whole list would lose each other's entries.
 * @template {{}} T
 */
export class StoredList {
  #name;
  #older;

  /**
   * @param {string} name
   * @param {() => Record<string, T>} [older] The entries that earlier releases stored as one list.
   */
  constructor(name, older = () => recall(name, {})) {
    this.#name = name;
    this.#older = older;
  }

  /** @returns {[string, T][]} */
  entries() {
    const entries = new Map(Object.entries(this.#older()));
    for (const key of keysFrom(this.#key(""))) {
      const value = read(key);
      if (value !== undefined) entries.set(key.slice(this.#key("").length), value);
    }
    return [...entries];
  }

  /** @param {string} id @returns {T | undefined} */
  get(id) {
    return read(this.#key(id)) ?? Object.getOwnPropertyDescriptor(this.#older(), id)?.value;
  }

  /** False if it lasts only for this visit. @param {string} id @param {T} value */
  set(id, value) {
    return remember(this.#key(id), value);
  }

  /** @param {string} id */
  delete(id) {
    unstored.delete(this.#key(id));
    try {
      localStorage.removeItem(PREFIX + this.#key(id));
    } catch {}
    const older = this.#older();
    if (Object.hasOwn(older, id) && delete older[id]) remember(this.#name, older);
  }

  /** @param {string} id */
  #key(id) {
    return `${this.#name}/${id}`;
  }
}
