// The sheet, for viewers and scorers alike.
import { byId, element } from "../../web/elements.js";
import { storage } from "../queue/storage.js";

const TOAST_TIME = 15_000;
const PATIENCE = 6000;

export const words = JSON.parse(byId("words").textContent);
// "live", "offline", "ended", or "local" while the server has yet to hear of the session.
export const signalState = () =>
  document.body.classList.contains("local") ? "local" : byId("signal").dataset.state ?? "live";
const [toast, peek] = [byId("toast"), byId("peek")];
let toastTimer;

function clearToastLater() {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.matches(":focus-within") || showToast(), TOAST_TIME);
}

export function showToast(text, undo) {
  const button = undo && element("button", { type: "button", class: "quiet" }, words.undo);
  button?.addEventListener("click", () => {
    showToast();
    undo();
  });
  toast.replaceChildren(text ? element("p", { class: "toast" }, element("span", {}, text), button) : "");
  clearToastLater();
}

const showUnreachable = () => showToast(words.unreachable[signalState()] ?? words.unreachable.offline);

// Undo is offered once, not again after a reload.
if (new URLSearchParams(location.search).has("undo")) {
  history.replaceState(history.state, "", location.pathname + location.hash);
  clearToastLater();
} else {
  showToast();
}

document.addEventListener("click", ({ target, offsetY }) => {
  for (const popup of document.querySelectorAll(".menu[open], .passing[open]")) {
    const stays = target.closest("[aria-pressed]") || popup.firstElementChild.contains(target);
    if (!stays) popup.open = false;
  }
  if (target === peek && offsetY < 0) peek.close();
});

const running = byId("running");
running.checked = Boolean(storage.read("running-totals"));
running.addEventListener("change", () => storage.write("running-totals", running.checked));

peek.addEventListener("htmx:afterSwap", () => peek.open || peek.showModal());
// A scorer's phone shows a deal, and older ones, by itself.
byId("deals").addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful && !byId("entry")) showUnreachable();
});

async function serverAnswers() {
  const asking = new AbortController();
  setTimeout(() => asking.abort(), PATIENCE);
  const reply = await fetch("/healthz", { cache: "no-store", signal: asking.signal }).catch(() => null);
  return Boolean(reply?.headers.has("Scorekeeper"));
}

// With no connection, leaving for the browser's error page would lose the sheet.
addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]:not([href^='#'])");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  const state = signalState();
  const isKept = /^\/$|\/rules(\/|$)/.test(link.pathname);
  // A rematch that the server has yet to hear of has only its rules in common with this sheet.
  const isRefused = link.pathname.startsWith("/s/") && (state === "ended" || (state === "local" && !isKept));
  // A service worker has a page to show either way, and Back returns to the sheet.
  if (!isRefused && navigator.serviceWorker?.controller && (isKept || state === "live")) return;
  event.preventDefault();
  // The signal may have gone since the last poll.
  if (!isRefused && state !== "offline" && (await serverAnswers())) location.assign(link.href);
  else showUnreachable();
});

addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method === "dialog" || signalState() === "live") return;
  event.preventDefault();
  showUnreachable();
});

// A scorer's phone keeps the deals as data. A viewer's has only the service worker's copy of the page.
document.addEventListener("live:updated", ({ detail }) => {
  const isStale = !byId("entry") || Boolean(detail.page.getElementById("entry"));
  if (isStale) navigator.serviceWorker?.controller?.postMessage({ path: location.pathname, isStale });
});

if (navigator.wakeLock) import("../../web/awake.js");
