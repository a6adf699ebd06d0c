/** Keeps the server told of this browser's push address, language, seats and players. */

import { hasServer, notificationWorker } from "../core/backend.js";
import { language } from "../core/i18n.js";
import { devicePlayers } from "../core/players.js";
import { redraw } from "../core/redraw.js";
import { savedGames } from "../core/saved-games.js";
import { recall, remember } from "../core/storage.js";
import * as backend from "./backend.js";

const LOOK_EVERY_MS = 1000;
const RETRY_MS = 60_000;
const MOST_TOKENS = 150;

export const canPush = hasServer && "PushManager" in window;

let retryAt = 0;
/** One at a time, or a renewal under way could undo a switching off. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @param {() => Promise<void>} task */
const inTurn = (task) => (queue = queue.then(task, task));

/** `sent` is what the server last took. Like the subscription, it is this browser's alone. */
const stored = () => recall("push", { on: false, sent: "" });

/** For as long as the page is open, since any screen or tab may take a seat. */
setInterval(() => document.hidden || renewIfChanged(), LOOK_EVERY_MS);
document.addEventListener("visibilitychange", renewIfChanged);

/** Its failure leaves the notifications that an open tab gives. */
export function renewNow() {
  retryAt = 0;
  return renewIfChanged();
}

export const cancel = () =>
  inTurn(async () => {
    if (!canPush) return;
    remember("push", { ...stored(), sent: "" });
    const subscription = await (await notificationWorker()).pushManager.getSubscription();
    if (!subscription) return;
    const { endpoint, keys } = subscription.toJSON();
    // Either is enough: the server drops an address that the service no longer knows.
    await Promise.any([
      backend.unsubscribe({ endpoint, auth: keys?.auth }),
      subscription.unsubscribe(),
    ]);
  });

function renewIfChanged() {
  return inTurn(async () => {
    const { on, sent } = stored();
    if (!(canPush && on) || Notification.permission !== "granted" || Date.now() < retryAt) return;
    const wanted = { language: recall("settings", { language }).language ?? language };
    const tokens = heldTokens();
    // With the day, so that a subscription that the browser has replaced is soon noticed.
    const summary = JSON.stringify([wanted, tokens, new Date().toDateString()]);
    if (summary === sent) return;
    try {
      const { endpoint, keys } = (await subscription()).toJSON();
      await backend.subscribe({ endpoint, ...keys, ...wanted, tokens });
      remember("push", { ...stored(), sent: summary });
      redraw();
    } catch {
      retryAt = Date.now() + RETRY_MS;
    }
  });
}

function heldTokens() {
  const games = savedGames().filter(({ followed }) => followed !== false);
  const tokens = [
    ...devicePlayers.entries().map(([, { token }]) => token),
    ...games.flatMap(({ tokens }) => tokens),
  ];
  return [...new Set(tokens.filter(Boolean))].slice(0, MOST_TOKENS).sort();
}

async function subscription() {
  const [{ pushManager }, { key }] = await Promise.all([notificationWorker(), backend.serverKey()]);
  const options = { userVisibleOnly: true, applicationServerKey: key };
  return pushManager.subscribe(options).catch(async (error) => {
    // One that was made for another key, before the server got a new database, is in the way.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}
