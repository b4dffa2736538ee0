// The service worker's other job: showing pushes, and opening what a tapped one is about.
// The server puts the constant ICON before this.

// Every push is shown, even while the page is open, since iOS ends a subscription whose pushes
// show nothing. It is the server that holds back a needless one.
self.addEventListener("push", (event) => {
  const { title = "Turnkeeper", body, url = "/", tag = "news", match_id } = payloadOf(event);
  // Only the fragment is kept: the player is signed in at this origin, and perhaps at no other.
  const data = { link: new URL(url, location.origin).hash || "#/", matchId: match_id };
  // Without `renotify`, a notice that replaces another would make no sound.
  const options = { body, tag, data, icon: ICON, renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.link));
});

function payloadOf(event) {
  try {
    return event.data.json() ?? {};
  } catch {
    return {};
  }
}

async function openPage(link) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  // The console and the API's documentation share this origin, and are left alone.
  const pages = windows.filter(({ url }) => new URL(url).pathname === "/");
  const page = pages.find(({ url }) => new URL(url).hash === link) ?? pages[0];
  if (!page) return self.clients.openWindow(`/${link}`);
  page.postMessage({ open: link });
  return page.focus();
}
