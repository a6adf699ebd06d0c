/** Talking to the server. */

const PATIENCE_MS = 20_000;

/** A failure that the page can explain: its code names a text in the catalogues. */
export class Failure extends Error {
  /** @param {string} code @param {Record<string, string | number>} [params] */
  constructor(code, params = {}) {
    super(code);
    this.code = code;
    this.params = params;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{ body?: object, token?: string | null }} [options] A Blob is sent as it is.
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token } = {}) {
  /** @type {Record<string, string>} */
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  let response, answer;
  try {
    response = await fetch(path, { method, headers, body: payload, signal });
    answer = await response.json();
  } catch {
    throw new Failure("offline");
  }
  if (!response.ok) throw new Failure(answer.code ?? "internal", answer.params);
  return answer;
}

/** One of the page's own JSON files. @param {string} name */
export const pageFile = (name) => request("GET", new URL(`../${name}`, import.meta.url).href);
