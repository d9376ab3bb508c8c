// Keeps one whole release for offline use. The build fills in its name and its files.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Two copies of the site on one origin must not clear each other's caches.
const PREFIX = `niu24 ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  const html = await page.text();
  // During a deployment the page may be of another release than this script.
  if (!html.includes(RELEASE)) throw new Error("the page belongs to another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html" } }));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
