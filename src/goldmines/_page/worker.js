/** A phone shows notifications only through a service worker. A tap on one leads to its game. */

const worker = /** @type {any} */ (self);

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  const address = event.notification.data;
  event.notification.close();
  event.waitUntil(
    worker.clients
      .matchAll({ type: "window", includeUncontrolled: true })
      .then(
        (/** @type {{ url: string, focus(): unknown }[]} */ tabs) =>
          tabs.find(({ url }) => url === address)?.focus() ?? worker.clients.openWindow(address),
      ),
  );
});
