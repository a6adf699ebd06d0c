/** The browser's own notifications, for what happens while one is looking elsewhere. */

import * as backend from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { recall, remember } from "../core/storage.js";
import { button } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";

const REMEMBERED = 100;

const permission = () =>
  isSecureContext && "Notification" in window ? Notification.permission : "";

const canPush = backend.hasServer && "PushManager" in window;
const push = () => import("../push/subscription.js");
/** `on` is false once they are switched off, and `sent` tells that the server can push them. */
const chosen = () => recall("push", { on: /** @type {boolean | null} */ (null), sent: "" });

/** Offers notifications, or says why there are none. */
export function alertSwitch() {
  const state = permission();
  const aside = (/** @type {string} */ name) => html`<p class="aside">${t(`alert.${name}`)}</p>`;
  // Only Safari on iOS has `standalone`.
  if (!state)
    return aside(isSecureContext && "standalone" in navigator ? "install" : "unavailable");
  if (state === "denied") return aside(state);
  const { on, sent } = chosen();
  const isOn = state === "granted" && (on ?? !canPush);
  const flip = () => attempt(isOn ? switchOff : switchOn).then(redraw);
  return html`${button("bell", t(isOn ? "alert.stop" : "alert.ask"), flip)}
  ${isOn ? aside(sent ? "push" : state) : null}`;
}

async function switchOn() {
  if ((await Notification.requestPermission()) !== "granted") return;
  remember("push", { on: true });
  if (canPush) await (await push()).renewNow();
}

async function switchOff() {
  remember("push", { on: false });
  if (canPush) await (await push()).cancel();
}

/** Once loaded, it keeps the server up to date. */
export const resumePush = () => canPush && chosen().on && push().catch(() => {});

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
  if (permission() !== "granted" || chosen().on === false) return;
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
