/**
 * The service worker. It holds one whole release and serves nothing else of the site, so two are
 * never mixed. A later one takes over when every tab has closed, or when the only tab asks.
 */

const service = /** @type {any} */ (self);
/** @type {SiteRelease} The builder writes it above this script. */
const release = service.RELEASE;
/** @type {string} */
const TOP = service.registration.scope;
// Several sites may share an origin, and so its caches.
const OURS = `goldmines ${TOP} `;
const CACHE = OURS + release.name;

service.addEventListener("install", (/** @type {any} */ event) =>
  event.waitUntil(Promise.all(Object.keys(release.files).map(keep))),
);

service.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(Promise.all([service.clients.claim(), dropOtherReleases()])),
);

service.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(takeOverIfAlone(event.source)),
);

service.addEventListener("fetch", (/** @type {any} */ event) => {
  const path = pathOf(event.request.url);
  if (isIndex(path)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(release.index, { headers }));
  } else if (Object.hasOwn(release.files, path)) event.respondWith(kept(path));
});

/** @param {string} url */
const pathOf = (url) => (url.startsWith(TOP) ? url.slice(TOP.length).replace(/[?#].*/, "") : "/");
/** @param {string} path */
const isIndex = (path) => path === "" || path === "index.html";

/** The browser may have cleared the cache. @param {string} path */
async function kept(path) {
  const response = await caches.match(TOP + path, { cacheName: CACHE });
  if (!response) keep(path).catch(() => {});
  return response ?? fetch(TOP + path);
}

/** A path holds a hash of the file or of its release, so any copy will do. @param {string} path */
async function keep(path) {
  const [url, integrity] = [TOP + path, release.files[path]];
  const response =
    (await caches.match(url)) ??
    (await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
      fetch(url, { integrity, cache: "reload" }),
    ));
  // Without the host's `Vary`, by which a later request might not match.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await (await caches.open(CACHE)).put(url, new Response(await response.blob(), { headers }));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {{ postMessage(message: string): void }} asker */
async function takeOverIfAlone(asker) {
  /** @type {{ url: string }[]} */
  const tabs = await service.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => isIndex(pathOf(url))).length > 1) asker.postMessage("held");
  else await service.skipWaiting();
}
