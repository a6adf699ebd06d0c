/** The offer of notifications. They come by Web Push where they can, or else from an open tab. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { recall, remember } from "../core/storage.js";
import { button } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { canPush, cancel, renewNow } from "./subscription.js";

/** @param {string} name */
const aside = (name) => html`<p class="aside">${t(`alert.${name}`)}</p>`;

/** Offers them, or says why there are none. @param {string} permission Empty if none can be had. */
export function notificationSwitch(permission) {
  const isIos = "standalone" in navigator;
  if (!permission) return aside(isSecureContext && isIos ? "install" : "unavailable");
  if (permission === "denied") return aside(permission);
  const { on, sent } = recall("push", { on: !canPush, sent: "" });
  const isOn = permission === "granted" && on;
  const flip = () => attempt(isOn ? switchOff : switchOn);
  return html`${button("bell", t(isOn ? "alert.stop" : "alert.ask"), flip)}
  ${isOn ? aside(sent ? "push" : permission) : null}`;
}

async function switchOn() {
  if ((await Notification.requestPermission()) !== "granted") return;
  remember("push", { on: true });
  redraw();
  await renewNow();
}

async function switchOff() {
  remember("push", { on: false });
  redraw();
  await cancel().catch(() => {}); // Where no service worker may run, nothing was subscribed.
}
