/** The links that other devices can follow. */

import * as backend from "../core/backend.js";
import { insist } from "../core/failure.js";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

export const serverFacts = () => insist(backend.serverFacts);

/** @param {string} hash Such as "#/game/ID". */
export async function linkTo(hash) {
  if (!backend.hasServer) return new URL(hash, location.href).href;
  const { address, is_public } = await serverFacts();
  const needsOther = is_public || LOOPBACK.test(location.hostname);
  return new URL(hash, (needsOther && address) || location.origin).href;
}

/** Whether only this computer can follow it. @param {string} link */
export const isLocal = (link) => backend.hasServer && LOOPBACK.test(new URL(link).hostname);
