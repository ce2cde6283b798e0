// Keeps the home page and the sheets last opened. RELEASE comes from views/installable.py.
const PAGES = `pages-${RELEASE.name}`;
const FILES = `files-${RELEASE.name}`;
const OFFLINE = "/offline";
const MOST_SHEETS = 10;
const PATIENCE = 3000;

const isSheet = (path) => /^\/s\/[\w-]+\/$/.test(path);
const isKept = (path) => path === "/" || isSheet(path);
const pathOf = (request) => new URL(request.url).pathname;

async function keep(path, response) {
  const pages = await caches.open(PAGES);
  if (response.status === 404) await pages.delete(path, { ignoreVary: true });
  if (!response.ok) return;
  await pages.put(path, response); // which also makes it the last of the keys
  const sheets = (await pages.keys()).filter((request) => isSheet(pathOf(request)));
  await Promise.all(sheets.slice(0, -MOST_SHEETS).map((request) => pages.delete(request)));
}

async function kept(path) {
  return (await caches.open(PAGES)).match(path, { ignoreVary: true });
}

// A new release fetches the kept pages again, since the old copies name the old files.
async function install() {
  await (await caches.open(FILES)).addAll(RELEASE.files);
  const paths = new Set([OFFLINE, "/"]);
  for (const name of await caches.keys()) {
    if (!name.startsWith("pages-")) continue;
    for (const request of await (await caches.open(name)).keys()) paths.add(pathOf(request));
  }
  for (const path of paths) await keep(path, await fetch(path));
  await skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name !== PAGES && name !== FILES) await caches.delete(name);
  }
  await clients.claim();
}

async function page(event) {
  const path = pathOf(event.request);
  const fresh = fetch(event.request);
  const copy = isKept(path) && (await kept(path));
  if (isKept(path)) event.waitUntil(fresh.then((reply) => keep(path, reply.clone()), () => {}));
  if (!copy) return fresh.then((reply) => reply.clone(), () => kept(OFFLINE));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  const answered = fresh.then((reply) => (reply.status >= 500 ? copy : reply.clone()), () => copy);
  return Promise.race([answered, late]);
}

async function file(request) {
  const files = await caches.open(FILES);
  return (await files.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function receive({ path, html }) {
  if (!isKept(path)) return;
  const copy = await kept(path);
  if (!copy) await keep(path, await fetch(path));
  else if (html) await keep(path, new Response(html, { headers: copy.headers }));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(receive(event.data)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(event));
  else if (RELEASE.files.includes(pathOf(request))) event.respondWith(file(request));
});
