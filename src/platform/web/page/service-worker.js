// Keeps one whole version of the site for playing offline. The build puts `SITE` in front of this file.
/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other games may share the origin, and so its caches.
const cachePrefix = `totality ${scope} `;
const cacheName = cachePrefix + SITE.version;
const networkWaitMs = 4000;

async function install() {
  const page = await fetch(scope, { cache: "reload" });
  if (!(await page.clone().text()).includes(SITE.version)) throw new Error("the host is between two versions");
  const cache = await caches.open(cacheName);
  await cache.addAll(SITE.files);
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function removeOlderVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/**
 * A deferred font or translation is kept once the page has needed it.
 * @param {string} url
 */
async function keepDeferred(url) {
  const cache = await caches.open(cacheName);
  if (url.startsWith(`${scope}${SITE.version}/deferred/`) && !(await cache.match(url))) await cache.add(url);
}

/**
 * The page names its version's folder, so a newer page from the network never gets an older file from here.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  if (![scope, `${scope}index.html`].includes(origin + pathname))
    return (await caches.match(request, { cacheName })) ?? fetch(request);
  const kept = await caches.match(scope, { cacheName });
  if (kept === undefined) return fetch(request);
  const fresh = fetch(request.url, {
    cache: "no-cache",
    redirect: "manual",
    signal: AbortSignal.timeout(networkWaitMs),
  });
  // The body is read at once, before the time limit can cut it off.
  return fresh.then(async (page) => (page.ok ? new Response(await page.blob(), page) : kept)).catch(() => kept);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(removeOlderVersions()));
worker.addEventListener("message", (event) => event.waitUntil(keepDeferred(String(event.data))));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
