// The service worker. It keeps one whole build, and serves it with or without a connection.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// A host's caches are shared by all its folders.
const PREFIX = `pocketzee ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function fetchBuild() {
  // The host may have only a part of this build so far. Then the old one stays until the next visit.
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(BUILD)) {
    throw new Error("index.html is from another build");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // A new response, as one that was redirected may not answer a visit.
  await cache.put("./", new Response(text, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOldBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) {
      await caches.delete(name);
    }
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (event) => event.waitUntil(fetchBuild());
worker.onactivate = (event) => event.waitUntil(dropOldBuilds());
worker.onfetch = (event) => event.respondWith(answer(event.request));
