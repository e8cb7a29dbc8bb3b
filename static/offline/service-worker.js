// Keeps the app for use offline. The build fills in the two constants.

const BUILD = "BUILD";
const FILES = ["FILES"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Copies of the app at other paths share the origin's caches. */
const PREFIX = `curveout ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;
/** A file whose name has its hash never changes. */
const HASHED = /-[0-9a-f]{8,16}(_bg)?\.\w+$/;
const PATIENCE_MILLISECONDS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});

/** @returns {Promise<void>} */
async function install() {
  // Nothing is stored unless every file arrives.
  const files = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
  await worker.skipWaiting();
}

/**
 * Some hosts redirect `wyld.html` to `wyld`, and a redirected response cannot answer a navigation.
 * So this gives a copy.
 * @param {string} file
 * @returns {Promise<[string, Response]>}
 */
async function download(file) {
  const response = await fetch(file, { cache: HASHED.test(file) ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${file} came with status ${response.status}`);
  return [file, new Response(await response.blob(), response)];
}

/**
 * Deletes old caches except the previous build's, which a tab still open needs for its workers.
 * @returns {Promise<void>}
 */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Files without a hash come from the network if it answers in time, so an update shows at once.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index").replace(/\/\w+$/, "$&.html");
  if (HASHED.test(path)) return (await caches.match(path)) ?? fetch(request);

  const cache = await caches.open(CACHE);
  const [kept, fresh] = [await cache.match(path), fetch(request)];
  if (!kept) {
    const response = await fresh;
    if (response.ok && path.endsWith("/cards.names")) await cache.put(path, response.clone());
    return response;
  }
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
  const sound = fresh.then((response) => (response.status < 400 ? response : kept));
  return Promise.race([sound.catch(() => kept), late]);
}
