// Asks whether the revision has changed. If so, htmx fetches the page's `data-live` parts, which
// are merged in place. Fires "live:polled" after each question, "live:unchanged" before it if the
// page is as the server has it, and "live:updated" after a merge.
import { morph } from "./morph.js";

const EVERY = 1000;
const EVERY_WHEN_IDLE = 15_000;
const IDLE_AFTER = 60 * 60_000;
const IDLE_AFTER_WHEN_FINISHED = 10 * 60_000;
const AWAY_AFTER = 60_000;
const TIMEOUT = 6000;

const revision = document.getElementById("revision");
const page = revision.dataset;
const signal = document.getElementById("signal");
let activeAt = Date.now();
let answeredAt = Date.now();
let timer;
let polling;

function showSignal(state) {
  if (signal.dataset.state === state) return;
  signal.dataset.state = state;
  signal.textContent = signal.dataset[`${state}Text`];
}

function update(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  // Replies can overtake each other, and a hotel's Wi-Fi can answer in the server's place.
  if (!(Number(fresh.getElementById("revision")?.dataset.revision) >= Number(page.revision))) return;
  const anchor = [...document.querySelectorAll("[data-live] [id]")].find(
    (element) => element.getBoundingClientRect().top > innerHeight / 4,
  );
  const anchorTop = anchor?.getBoundingClientRect().top;
  for (const part of [...fresh.querySelectorAll("[data-live]")]) {
    const shown = document.getElementById(part.id);
    if (!shown) continue;
    morph(shown, part);
    htmx.process(shown);
  }
  activeAt = Date.now();
  const detail = { page: fresh };
  document.dispatchEvent(new CustomEvent("live:updated", { detail }));
  if (scrollY && anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - anchorTop);
}

async function ask(abort) {
  const asked = page.revision;
  const stamp = page.stamp ? `&stamp=${page.stamp}` : "";
  const reply = await fetch(`${page.poll}?revision=${asked}${stamp}`, { cache: "no-store", signal: abort });
  // Without this header, it is a hotspot or a proxy that answers. The server's quickest reply has none.
  if (reply.status !== 204 && !reply.headers.has("Scorekeeper")) return "offline";
  if (reply.status === 404) return "ended";
  if (!reply.ok) return "offline";
  const latest = Number(reply.status === 204 ? asked : await reply.text());
  // While the page was away, a backup may have been restored and played on to the same revision.
  const mayDiffer = !page.stamp && Date.now() - answeredAt > AWAY_AFTER;
  answeredAt = Date.now();
  if (latest < Number(asked)) page.revision = -1;
  if (reply.status !== 204 || mayDiffer) revision.dispatchEvent(new Event("live:changed"));
  else document.dispatchEvent(new Event("live:unchanged"));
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

// Any element with `data-refresh` may fetch the live parts.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if ("refresh" in detail.elt.dataset && detail.xhr.status === 200) update(detail.xhr.responseText);
});
revision.addEventListener("htmx:configRequest", ({ detail }) => {
  if ("sendsChanges" in page) detail.parameters.since = page.revision;
});
document.addEventListener("visibilitychange", wake);
for (const event of ["pageshow", "online", "offline"]) addEventListener(event, wake);
addEventListener("pointerdown", () => (isIdle() ? wake() : (activeAt = Date.now())));
poll();
