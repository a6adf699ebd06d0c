/** The browser's own notifications, for what happens while one is looking elsewhere. */

import * as backend from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { recall, remember } from "../core/storage.js";
import { button } from "../ui/controls.js";

const REMEMBERED = 100;

const permission = () =>
  isSecureContext && "Notification" in window ? Notification.permission : "";

/** Offers notifications, or says why there are none. */
export function alertSwitch() {
  const state = permission() || "unavailable";
  if (state !== "default") return html`<p class="aside">${t(`alert.${state}`)}</p>`;
  return button("bell", t("alert.ask"), () => Notification.requestPermission().then(redraw));
}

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
  if (permission() !== "granted" || (document.hasFocus() && location.hash === hash)) return;
  const options = { body, tag: id, renotify: true, data: new URL(hash, location.href).href };
  try {
    new Notification(title, options).onclick = () => {
      focus();
      location.hash = hash;
    };
  } catch {
    await showThroughWorker(title, options).catch(() => {}); // The tab's title still tells.
  }
}

/** @param {string} title @param {NotificationOptions} options */
async function showThroughWorker(title, options) {
  const registration = await backend.notificationWorker();
  while (!registration.active) {
    const starting = registration.installing ?? registration.waiting;
    if (!starting) return;
    await new Promise((resolve) => (starting.onstatechange = resolve));
  }
  await registration.showNotification(title, options);
}
