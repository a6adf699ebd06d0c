/** Keeps the site for use with no network. A later release waits until it is asked for. */

import { setState } from "./state.js";
import { TOP } from "./top.js";

/** There is none on a site that is not served over HTTPS, nor in some private windows. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let hasBegun = false;

export function installForOffline() {
  if (hasBegun || !workers) return;
  hasBegun = true;
  workers.onmessage = () => setState({ update: "held" });
  // An app on a phone's home screen is resumed for weeks, and seldom loaded again.
  document.addEventListener("visibilitychange", () => document.hidden || lookForRelease());
  addEventListener("online", lookForRelease);
  lookForRelease();
}

async function lookForRelease() {
  try {
    const isKnown = Boolean(registration);
    registration = await workers?.register(`${TOP}service-worker.js`);
    registration?.addEventListener("updatefound", follow);
    follow();
    if (isKnown) await registration?.update();
  } catch {
    // With no network, the release that is here goes on.
  }
}

function follow() {
  registration?.installing?.addEventListener("statechange", follow);
  if (registration?.waiting && registration.active) setState({ update: "ready" });
}

export function update() {
  workers?.addEventListener("controllerchange", () => location.reload());
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else location.reload();
}
