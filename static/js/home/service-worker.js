// Keeps what is needed to play with no network: the files, the pages that belong to no session, and
// the sheets last opened. RELEASE comes from views/installable.py.
const PAGES = `pages-${RELEASE.name}`;
const FILES = `files-${RELEASE.name}`;
const OFFLINE = "/offline";
const MOST_SHEETS = 10;
// How long to wait for the server, when there is something else to show.
const PATIENCE = 3000;
const PATIENCE_TO_START = 6000;

const isSheet = (path) => /^\/s\/[\w-]+\/$/.test(path);
const isKept = (path) => RELEASE.pages.includes(path) || isSheet(path.replace(/rules$/, ""));
const pathOf = (request) => new URL(request.url).pathname;
const after = (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value));
const kept = async (path) => (await caches.open(PAGES)).match(path, { ignoreVary: true });

// Anything else comes from a hotspot or a proxy, and says nothing about the page.
const isOurs = (response) => response.headers.has("Scorekeeper");

async function keep(path, response) {
  if (!isOurs(response)) return;
  const pages = await caches.open(PAGES);
  if (response.status === 404) await pages.delete(path, { ignoreVary: true });
  if (!response.ok || response.redirected) return;
  await pages.put(path, response); // which also makes it the last of the keys
  const sheets = (await pages.keys()).map(pathOf).filter(isSheet);
  for (const old of sheets.slice(0, -MOST_SHEETS)) {
    for (const one of [old, `${old}rules`]) await pages.delete(one, { ignoreVary: true });
  }
}

const renew = async (path) => keep(path, await fetch(path));

// A new release fetches the kept pages again, since the old copies name the old files.
async function install() {
  await (await caches.open(FILES)).addAll(RELEASE.files);
  const paths = new Set(RELEASE.pages);
  for (const name of await caches.keys()) {
    if (!name.startsWith("pages-")) continue;
    for (const request of await (await caches.open(name)).keys()) paths.add(pathOf(request));
  }
  for (const path of paths) await renew(path);
  await skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name !== PAGES && name !== FILES) await caches.delete(name);
  }
  await clients.claim();
}

// A redirect hides its headers, and the browser follows it.
const isFailure = (reply) => reply.type !== "opaqueredirect" && (reply.status >= 500 || !isOurs(reply));

async function page(event) {
  const { pathname, search } = new URL(event.request.url);
  const fresh = fetch(event.request);
  const copy = isKept(pathname) && (await kept(pathname));
  if (isKept(pathname) && !search) {
    event.waitUntil(fresh.then((reply) => keep(pathname, reply.clone()), () => {}));
  }
  const failed = () => copy || (event.request.mode === "navigate" ? kept(OFFLINE) : Response.error());
  const answered = fresh.then((reply) => (isFailure(reply) && copy) || reply.clone(), failed);
  // A blank sheet is the same whenever it is fetched.
  const patience = pathname.startsWith("/new/") ? 0 : PATIENCE;
  return copy ? Promise.race([answered, after(patience, copy)]) : answered;
}

// If the home page's form cannot reach the server, a blank sheet starts the session on the phone.
async function start(request) {
  const fields = new URLSearchParams(await request.clone().formData());
  const reply = await Promise.race([fetch(request).catch(() => null), after(PATIENCE_TO_START, null)]);
  if (reply && !isFailure(reply)) return reply;
  for (const name of ["csrfmiddlewaretoken", "token"]) fields.delete(name);
  return Response.redirect(`/new/${fields.get("game")}?${fields}#`, 303);
}

async function file(request) {
  const files = await caches.open(FILES);
  return (await files.match(request, { ignoreVary: true })) ?? fetch(request);
}

// A page has opened, or says that its copy `isStale`. The copies follow the reader's language.
async function receive({ path, language, isStale }) {
  const paths = isSheet(path) ? [path, `${path}rules`] : [];
  for (const one of [...paths, ...RELEASE.pages]) {
    const copy = await kept(one);
    const isForeign = language && copy?.headers.get("Content-Language") !== language;
    if (!copy || isForeign || (isStale && [...paths, "/"].includes(one))) await renew(one);
  }
  // With no network, the home page is the way back to a sheet.
  if (isSheet(path) && !(await (await kept("/")).text()).includes(path)) await renew("/");
}

addEventListener("install", (event) => {
  // A poll that wakes the old worker as Chromium stops it holds the new one back for five minutes.
  event.addRoutes?.({ condition: { urlPattern: "/*/poll" }, source: "network" });
  event.waitUntil(install());
});
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(receive(event.data).catch(() => {})));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request);
  const isPage = request.mode === "navigate" || (isSheet(path) && !request.headers.has("HX-Request"));
  if (request.method === "POST" && path === "/") event.respondWith(start(request));
  else if (request.method !== "GET") return;
  else if (isPage) event.respondWith(page(event));
  else if (RELEASE.files.includes(path)) event.respondWith(file(request));
});
