// On the home page: the sessions that this phone knows better than the page, with the totals as they will be.
import { byId, element } from "../web/elements.js";
import { signed } from "../games/reading.js";
import { project } from "../table/session/projection.js";
import { shortNames } from "../web/short-names.js";
import { addressOf, statusOf } from "../web/waiting.js";
import { counted, Queue, waitingIds } from "../table/queue/queue.js";
import { storage } from "../table/queue/storage.js";
import { takeOverOldQueues } from "../table/queue/upgrade.js";

const section = byId("waiting-sessions");
const linesFor = (href) => [...document.querySelectorAll(`[data-revision][href="${href}"]`)];

// With no network, the page is a copy from some earlier visit.
function isAheadOfPage(id) {
  const { links, session } = new Queue(id);
  return links.flatMap(({ secret }) => linesFor(`/s/${secret}/`)).some(({ dataset }) => dataset.revision < session?.revision);
}

takeOverOldQueues(storage);
const known = storage.keys().filter((key) => key.includes(":session")).map((key) => key.split(":")[0]);
const listed = [...new Set([...waitingIds(), ...known.filter(isAheadOfPage)])];
// By game. The address is that of the release which drew this page.
const scorers = JSON.parse(byId("scorers").textContent);

async function itemFor(id) {
  const queue = new Queue(new Queue(id).read("moved") ?? id);
  const { state } = queue;
  if (!state.isKnown) return null;
  const { game } = state.session;
  const { columns, players, totals } = project(state.session, counted(state), await import(scorers[game]));
  const href = addressOf(queue.id, state);
  for (const { secret } of queue.links) linesFor(`/s/${secret}/`).forEach(hide);
  const short = shortNames(players.map(({ name }) => name));
  const totalOf = (player) =>
    element("li", {}, element("small", {}, short[player]), " ", element("b", {}, signed(totals[player])));
  const title = element("b", {}, state.title);
  return element(
    "a",
    { class: "item session", href },
    element("i", { class: `playing-card ${game}`, "aria-hidden": "true" }),
    element("span", {}, title),
    element("small", { class: "tag" }, statusOf(state) || section.dataset.sent),
    element("ul", { class: "scores" }, columns.map(totalOf)),
  );
}

// The server's own line for a session lacks the waiting deals.
function hide(line) {
  line.hidden = true;
  const list = line.closest(".list");
  list.hidden = list.previousElementSibling.hidden = !list.querySelector("a:not([hidden])");
}

async function show() {
  const items = (await Promise.all(listed.map(itemFor))).filter(Boolean);
  section.querySelector(".list").replaceChildren(...items);
  section.hidden = !items.length;
}

addEventListener("queue:changed", show);
addEventListener("storage", show);
show();
