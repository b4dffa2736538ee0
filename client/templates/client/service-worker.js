// Keeps a copy of the page's own files, so that it opens without a connection.
// The server puts two constants before this: CACHE, the copy's name, and SHELL, the set of paths.

self.addEventListener("install", (event) => {
  const fresh = [...SHELL].map((path) => new Request(path, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(fresh))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldCopies().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  // Anything else, the API above all, goes straight to the network and is never stored.
  if (event.request.method === "GET" && origin === location.origin && SHELL.has(pathname)) {
    event.respondWith(newest(event.request, pathname));
  }
});

async function dropOldCopies() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith("turnkeeper-") && name !== CACHE,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
}

// The network comes first, so that an upgraded server never meets an old page.
async function newest(request, pathname) {
  const response = await fetch(request).catch(() => Response.error());
  if (response.type !== "error" && response.status < 500) return response;
  return (await caches.match(pathname, { cacheName: CACHE })) ?? response;
}
