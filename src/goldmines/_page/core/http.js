/** A request over HTTP, with JSON for an answer. */

import { Failure } from "./failure.js";

const PATIENCE_MS = 20_000;

/** @type {Host["request"]} */
export async function httpRequest(method, path, { body, token, patienceMs = PATIENCE_MS } = {}) {
  /** @type {Record<string, string>} */
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const signal = AbortSignal.timeout(patienceMs);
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
