/** Shows reminders, and the offline page when a navigation fails. It stores nothing and answers nothing else. */

const OFFLINE_PAGE = "{{ page|escapejs }}";
const HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
};

self.addEventListener("install", (event) => {
  self.skipWaiting();
  // Where browsers allow it, guesses and files do not even wake the worker.
  event.addRoutes?.(["cors", "no-cors", "same-origin"].map((requestMode) => ({ condition: { requestMode }, source: "network" })));
});

// A page is then requested while the worker starts, not after.
self.addEventListener("activate", (event) => event.waitUntil(self.registration.navigationPreload?.enable()));

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(navigate(event));
});

self.addEventListener("push", (event) => {
  const { title, body, path } = event.data.json();
  event.waitUntil(self.registration.showNotification(title, { body, tag: path, data: path, icon: "{{ icon|escapejs }}" }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});

async function navigate(event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return new Response(OFFLINE_PAGE, { status: 503, headers: HEADERS });
  }
}
