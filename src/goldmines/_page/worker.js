/** The service worker that shows notifications, also with no tab open. A tap leads to the game. */

const worker = /** @type {any} */ (self);

/** @param {string} address @returns {Promise<{ focused: boolean, focus(): unknown } | undefined>} */
async function tabAt(address) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find((/** @type {{ url: string }} */ { url }) => url === address);
}

/** @param {{ title: string, body: string, lang: string, game: string }} message */
async function show({ title, body, lang, game: tag }) {
  const data = `${location.origin}/#/game/${tag}`;
  const silent = Boolean((await tabAt(data))?.focused);
  const options = { body, lang, tag, data, silent, renotify: !silent, icon: "icon-192.png" };
  // Even over the game itself: Safari ends a subscription whose pushes show nothing.
  await worker.registration.showNotification(title, options);
  if (silent)
    for (const shown of await worker.registration.getNotifications({ tag })) shown.close();
}

worker.addEventListener("push", (/** @type {any} */ event) =>
  event.waitUntil(show(event.data.json())),
);

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  const address = event.notification.data;
  event.notification.close();
  event.waitUntil(tabAt(address).then((tab) => tab?.focus() ?? worker.clients.openWindow(address)));
});
