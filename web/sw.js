// Keeps one whole release for offline use. The build fills in its name and its files.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Two copies of the site on one origin must not clear each other's caches.
const PREFIX = `niu24 ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function install() {
  // By its name, since not every host has a directory index.
  const page = await fetch("index.html", { cache: "no-cache" });
  const html = await page.text();
  // During a deployment the page may be of another release than this script.
  if (!html.includes(RELEASE)) throw new Error("the page belongs to another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // A new response, because one that was redirected cannot answer a navigation.
  await cache.put("./", new Response(html, { headers: page.headers }));
}

/** A tab of an earlier release still loads its workers from that release's folder. */
async function dropEarlierReleasesIfAlone() {
  if ((await worker.clients.matchAll({ type: "window" })).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  // The names come oldest first, and a later release may be waiting.
  const earlier = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  const isCode = address.startsWith(`${worker.registration.scope}app-`);
  return kept || (isCode && (await caches.match(address, { ignoreVary: true }))) || fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
// From `web/boot.js`. A page that has started tells its release.
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === RELEASE) event.waitUntil(dropEarlierReleasesIfAlone());
});
