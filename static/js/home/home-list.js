// On the home page: the sessions that this phone knows better than the page, with the totals as they will be.
import { byId, element } from "../web/elements.js";
import { signed } from "../games/reading.js";
import { project } from "../table/session/projection.js";
import { shortNames } from "../web/short-names.js";
import { counted, needsPlayer, Queue, waitingCount } from "../table/queue/queue.js";
import { storage } from "../table/queue/storage.js";

const section = byId("waiting-sessions");
const words = section.dataset;
const linesFor = (href) => [...document.querySelectorAll(`[data-revision][href="${href}"]`)];

// With no network, the page is a copy from some earlier visit.
function isAheadOfPage(id) {
  const { secret, session } = new Queue(id).state;
  return linesFor(`/s/${secret}/`).some(({ dataset }) => dataset.revision < session?.revision);
}

const listed = [...new Set([...storage.idsWith("waiting"), ...storage.idsWith("sheet").filter(isAheadOfPage)])];
// By game. The address is that of the release which drew this page.
const scorers = JSON.parse(byId("scorers").textContent);

function statusOf(state) {
  const asks = state.changes.some(needsPlayer) || state.notices.length || state.start?.refusal;
  if (asks) return words.asking;
  if (state.start) return words.unsent;
  return state.changes.length ? words.waiting.replace("#", waitingCount(state)) : words.sent;
}

async function itemFor(id) {
  const own = new Queue(id).state;
  const state = own.moved ? new Queue(own.moved.id).state : own;
  if (!state.session) return null;
  const { game } = state.session;
  const { columns, players, totals } = project(state.session, counted(state), await import(scorers[game]));
  const href = state.start ? `/new/${game}?local=${id}` : `/s/${state.secret}/`;
  linesFor(href).forEach(hide);
  const short = shortNames(players.map(({ name }) => name));
  const totalOf = (player) =>
    element("li", {}, element("small", {}, short[player]), " ", element("b", {}, signed(totals[player])));
  const title = element("b", {}, state.title ?? own.title);
  return element(
    "a",
    { class: "item session", href },
    element("i", { class: `playing-card ${game}`, "aria-hidden": "true" }),
    element("span", {}, title),
    element("small", { class: "tag" }, statusOf(state)),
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

Queue.onChange = show;
addEventListener("storage", show);
show();
