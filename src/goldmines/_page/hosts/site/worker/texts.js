/** Texts by key in IndexedDB, which every tab shares. The empty text stands for none. */

const STORE = "texts";

export class Texts {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  #onWritten;

  /** @param {(failure: string | null) => void} onWritten */
  constructor(onWritten) {
    this.#onWritten = onWritten;
  }

  /** @param {string} key */
  read(key) {
    return this.#transact("readonly", key, () => {});
  }

  /** Stores the new text, unless the old one is no longer there. @param {string} key @param {string} old @param {string} text */
  async swap(key, old, text) {
    try {
      const found = await this.#transact("readwrite", key, (found, store) => {
        if (found !== old) return;
        if (text) store.put(text, key);
        else store.delete(key);
      });
      this.#onWritten(null);
      return found === old;
    } catch (error) {
      this.#onWritten(/** @type {Error} */ (error).message);
      throw error;
    }
  }

  /**
   * The text as it was found, once the transaction is on disk. An error's message is its code.
   * @param {IDBTransactionMode} mode @param {string} key
   * @param {(found: string, store: IDBObjectStore) => void} change
   * @returns {Promise<string>}
   */
  async #transact(mode, key, change, isRetry = false) {
    try {
      const database = await (this.#database ??= open());
      const transaction = database.transaction(STORE, mode, { durability: "strict" });
      const store = transaction.objectStore(STORE);
      const reading = store.get(key);
      reading.onsuccess = () => change(reading.result ?? "", store);
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(reading.result ?? "");
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (cause) {
      if (/** @type {Error | null} */ (cause)?.name === "QuotaExceededError") {
        throw new Error("browser_full", { cause });
      }
      this.#database = null; // Safari drops the connection of a page that was in the background.
      if (isRetry) throw new Error("browser_refuses", { cause });
      return this.#transact(mode, key, change, true);
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
const open = () =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("goldmines", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
