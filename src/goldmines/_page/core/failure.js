/** How an operation fails, and trying it again. */

const PASSING_FAULTS = [
  "offline",
  "storage_failed",
  "too_many_requests",
  "too_many_sockets",
  "engine_missing",
];
const RETRY_MS = 1500;
const TRIES = 20;

/** A failure that the page can explain: its code names a text in the catalogues. */
export class Failure extends Error {
  /** @param {string} code @param {Record<string, string | number>} [params] */
  constructor(code, params = {}) {
    super(code);
    this.code = code;
    this.params = params;
  }
}

/** Why a task failed, or null if it did not. @param {Promise<unknown>} task */
export async function failureOf(task) {
  try {
    await task;
    return null;
  } catch (failure) {
    if (failure instanceof Failure) return failure;
    throw failure;
  }
}

/** Whether the same may well succeed later. @param {string} code */
export const passes = (code) => PASSING_FAULTS.includes(code);

export const pauseBeforeRetry = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/**
 * For an operation that is safe to repeat, and without which a screen is of no use.
 * @template T
 * @param {() => Promise<T>} operation
 */
export async function insist(operation) {
  for (let tries = 1; ; tries++) {
    try {
      return await operation();
    } catch (failure) {
      if (tries === TRIES || !(failure instanceof Failure && passes(failure.code))) throw failure;
    }
    await pauseBeforeRetry();
  }
}
