// Asks whether the revision has changed, and brings the page's `data-live` parts up to date.
// Fires "live:polled" after each question, and "live:updated" after an update.
import { morph } from "./morph.js";

const EVERY = 1000;
const EVERY_WHEN_IDLE = 15_000;
const IDLE_AFTER = 60 * 60_000;
const IDLE_AFTER_WHEN_FINISHED = 10 * 60_000;
const TIMEOUT = 6000;
const SCRIPTED = { "HX-Request": "true" };

const page = document.getElementById("revision").dataset;
const signal = document.getElementById("signal");
let activeAt = Date.now();
let timer;
let polling;

export const isLive = () => [undefined, "live"].includes(signal.dataset.state);
export const isEnded = () => signal.dataset.state === "ended";

function request(url, options = {}) {
  return fetch(url, { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT), ...options });
}

// Status 0 stands for no reply, which does not mean that the request was not received.
export async function post(url, body) {
  try {
    const reply = await request(url, { method: "POST", body, headers: SCRIPTED });
    const location = reply.headers.get("Content-Location");
    return { status: reply.status, html: await reply.text(), location };
  } catch {
    return { status: 0 };
  }
}

function showSignal(state) {
  if (signal.dataset.state === state) return;
  signal.dataset.state = state;
  signal.textContent = signal.dataset[`${state}Text`];
}

export function update(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  // Replies can overtake each other.
  const { revision } = fresh.getElementById("revision").dataset;
  if (Number(revision) < Number(page.revision)) return fresh;
  const anchor = [...document.querySelectorAll("[data-live] [id]")].find(
    (element) => element.getBoundingClientRect().top > innerHeight / 4,
  );
  const anchorTop = anchor?.getBoundingClientRect().top;
  for (const part of [...fresh.querySelectorAll("[data-live]")]) {
    const shown = document.getElementById(part.id);
    if (shown) morph(shown, part);
  }
  if (scrollY && anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - anchorTop);
  activeAt = Date.now();
  document.dispatchEvent(new CustomEvent("live:updated", { detail: { page: fresh, html } }));
  return fresh;
}

export async function refresh() {
  const reply = await request(location.href, { headers: SCRIPTED });
  if (!reply.ok) throw new Error(reply.status);
  update(await reply.text());
}

async function ask(abort) {
  const asked = page.revision;
  const reply = await request(`${page.poll}?revision=${asked}`, { signal: abort });
  if (reply.status === 404) return "ended";
  if (!reply.ok) return "offline";
  if (reply.status !== 204) {
    // The server may have gone back, to a backup.
    if (Number(await reply.text()) < Number(asked)) page.revision = 0;
    await refresh();
  }
  return "live";
}

async function poll() {
  clearTimeout(timer);
  polling?.abort();
  const mine = (polling = new AbortController());
  if (document.hidden) return;
  const startedAt = Date.now();
  timer = setTimeout(() => mine.abort(), TIMEOUT);
  const state = await ask(mine.signal).catch(() => "offline");
  if (polling !== mine) return;
  clearTimeout(timer);
  showSignal(state);
  document.dispatchEvent(new Event("live:polled"));
  const delay = isIdle() || state === "ended" ? EVERY_WHEN_IDLE : EVERY;
  timer = setTimeout(poll, startedAt + delay - Date.now());
}

function isIdle() {
  return Date.now() - activeAt > ("finished" in page ? IDLE_AFTER_WHEN_FINISHED : IDLE_AFTER);
}

function wake() {
  activeAt = Date.now();
  poll();
}

document.addEventListener("visibilitychange", wake);
for (const event of ["pageshow", "online", "offline"]) addEventListener(event, wake);
addEventListener("pointerdown", () => (isIdle() ? wake() : (activeAt = Date.now())));
poll();
