// Keeps one whole release for use offline. The build puts RELEASE, its version and files, above this line.
const SCOPE = self.registration.scope;
const PREFIX = `freehold ${SCOPE} `;
const CACHE = PREFIX + RELEASE.version;
const PAGE = new URL("index.html", SCOPE).href;
const STUDIO_WAS_OPENED = new URL("studio-was-opened", SCOPE).href;
const PATIENCE_MS = 3000;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(keepOnDemand()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/s, "");
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = address.slice(SCOPE.length);
  if (name === "" || name === "index.html") event.respondWith(openPage(request));
  else if (name.startsWith("assets/")) event.respondWith(fromAnyRelease(event));
  else if (RELEASE.files.includes(name)) event.respondWith(fetch(request).catch(() => fromThisRelease(address)));
});

async function install() {
  const cache = await caches.open(CACHE);
  // The names under assets/ change with their contents, so the browser's own copies of those will do.
  const requests = RELEASE.files.map(
    (name) => new Request(new URL(name, SCOPE), { cache: name.startsWith("assets/") ? "default" : "no-cache" }),
  );
  await cache.addAll(requests);
  if (await caches.match(STUDIO_WAS_OPENED)) await keepOnDemand();
  await self.skipWaiting();
}

/** The Studio asks for this. One at a time, so that the page's own requests are not held up. */
async function keepOnDemand() {
  const cache = await caches.open(CACHE);
  await cache.put(STUDIO_WAS_OPENED, new Response());
  for (const name of RELEASE.onDemand) {
    const address = new URL(name, SCOPE);
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
  }
}

/** The newest page if the host answers in time, and otherwise the one that is kept. */
async function openPage(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  await dropUnusedReleases();
  if (response && response.status < 400) return response;
  const kept = await fromThisRelease(PAGE);
  // Some hosts redirect index.html, and a browser refuses to open a response that was redirected.
  return kept.ok ? new Response(kept.body, kept) : fresh;
}

/** A page opened before an update still needs the files of its own release, so they go only when no other is open. */
async function dropUnusedReleases() {
  if ((await self.clients.matchAll({ includeUncontrolled: true })).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

async function fromThisRelease(address) {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
}

/** A file that was left out of the install is kept from its first use. */
async function fromAnyRelease(event) {
  const { request } = event;
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (RELEASE.onDemand.includes(request.url.slice(SCOPE.length)) && response.ok) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(request, copy)));
  }
  return response;
}
