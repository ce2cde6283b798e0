// On the home page: the sessions that this phone knows better than the page, with the totals as they will be.
import { byId, element } from "../elements.js";
import { signed } from "../games/reading.js";
import { project } from "../session/projection.js";
import { counted, needsPlayer, Queue, waitingCount } from "./queue.js";
import { storage } from "./storage.js";

const section = byId("waiting-sessions");
const words = section.dataset;
const linesFor = (href) => [...document.querySelectorAll(`a.session[href="${href}"]`)];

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
  // The server's own line for this session lacks the waiting deals.
  for (const line of linesFor(href)) line.hidden = true;
  const scores = columns.map((player) => `${players[player].name}\u00a0${signed(totals[player])}`);
  const text = [
    element("b", {}, state.title ?? own.title),
    " ",
    element("span", { class: "tag" }, statusOf(state)),
    element("small", {}, scores.join("\u00a0· ")),
  ];
  return element("a", { class: "item", href }, element("span", {}, text));
}

async function show() {
  const items = (await Promise.all(listed.map(itemFor))).filter(Boolean);
  section.querySelector(".list").replaceChildren(...items);
  section.hidden = !items.length;
}

Queue.onChange = show;
addEventListener("storage", show);
show();
