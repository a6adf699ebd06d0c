/** The browser's own notifications, for what happens while one is looking elsewhere. */

import * as backend from "../core/backend.js";
import { loadPart } from "../core/parts.js";
import { redraw } from "../core/redraw.js";
import { recall, remember } from "../core/storage.js";

const REMEMBERED = 100;

const permission = () =>
  isSecureContext && "Notification" in window ? Notification.permission : "";

const isOn = () => recall("push", { on: /** @type {boolean | null} */ (null) }).on;

/** @type {typeof import("../push/switch.js") | undefined} */
let part;
/** @type {Promise<void> | undefined} */
let loading;

/** Once loaded, it also keeps the server's Web Push up to date. */
const load = () =>
  (loading ??= Promise.all([import("../push/switch.js"), loadPart("push")]).then(
    ([loaded]) => {
      part = loaded;
      redraw();
    },
    () => (loading = undefined),
  ));

export function alertSwitch() {
  load();
  return part?.notificationSwitch(permission());
}

export const resumePush = () => isOn() && load();

/**
 * @param {string} id
 * @param {string} occasion Each is told once, however many tabs learn of it.
 * @param {string} title
 * @param {string} body
 */
export async function alertOnce(id, occasion, title, body) {
  const key = `${id} ${occasion}`;
  const { told } = recall("alerts", { told: /** @type {string[]} */ ([]) });
  if (told.includes(key)) return;
  remember("alerts", { told: [...told.slice(-REMEMBERED), key] });
  const hash = `#/game/${id}`;
  if (permission() !== "granted" || isOn() === false) return;
  if (document.hasFocus() && location.hash === hash) return;
  const options = { body, tag: id, renotify: true, data: new URL(hash, location.href).href };
  try {
    new Notification(title, options).onclick = () => {
      focus();
      location.hash = hash;
    };
  } catch {
    const shown = backend.notificationWorker().then((one) => one.showNotification(title, options));
    await shown.catch(() => {}); // The tab's title still tells.
  }
}
