// Sessions that the server has yet to hear of: a rematch, or one started with no network.
// The page shows the one that ?local=ID names, until it has a sheet of its own.
import { byId } from "../../web/elements.js";
import { Queue } from "../queue/queue.js";
import { newId, storage } from "../queue/storage.js";
import { isOpen } from "./editor.js";
import { showToast, words } from "./sheet.js";
import { table } from "./table.js";

const FORMS = ["form", "other-form"];
let isLocal = false;

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

// `session` needs the game, rules, players, playing and end.
export function startLocal(start, session, title) {
  const queue = new Queue(newId());
  const seating = [...session.players.keys()];
  const empty = { ...session, seating, revision: 0, finished: false, turns: {}, deals: [] };
  history.replaceState(null, "", `?local=${queue.id}`);
  show(queue);
  queue.update((state) => {
    Object.assign(state, { start: { ...start, playedOn: today() }, session: empty, title });
  });
}

export function startRematch() {
  const { sheet, queue, state } = table;
  const players = sheet.table.seating.map((player) => sheet.players[player]);
  showToast();
  scrollTo(0, 0);
  startLocal({ rematchOf: queue.id }, { ...state.session, players }, words.gameTitle[sheet.table.playing]);
  byId("title").textContent = table.state.title;
}

function show(queue) {
  isLocal = true;
  table.queue = queue;
  document.body.classList.add("local");
}

// Returns whether there is a session to show.
export function openLocal() {
  const queue = new Queue(new URLSearchParams(location.search).get("local"));
  const { session, title } = queue.state;
  if (session) {
    show(queue);
    byId("title").textContent = title;
  }
  return Boolean(table.queue.id);
}

let isLeaving = false;

// Once the server has the session, the page works on the real queue, and goes to the real sheet
// as soon as that interrupts nobody.
export function followLocal() {
  const { moved } = table.queue.state;
  if (moved) {
    for (const name of FORMS) {
      const draft = storage.read(`${table.queue.id}:${name}`);
      if (draft) storage.write(`${moved.id}:${name}`, draft);
      storage.write(`${table.queue.id}:${name}`, null);
    }
    table.queue = new Queue(moved.id);
  }
  const { secret } = table.queue.state;
  if (!isLocal || !secret || isLeaving || isOpen()) return;
  isLeaving = true;
  fetch(`/s/${secret}/`)
    .then(({ ok }) => ok && !isOpen() && location.replace(`/s/${secret}/`), () => {})
    .finally(() => setTimeout(() => (isLeaving = false), 1000));
}

setInterval(() => isLocal && followLocal(), 2000);

// The server has refused the session, and the player gives it up.
document.addEventListener("sheet:abandon", () => {
  const { queue, state } = table;
  if (state.changes.length && !confirm(words.abandon)) return;
  for (const name of ["sheet", "waiting", ...FORMS]) storage.write(`${queue.id}:${name}`, null);
  location.replace(table.page.id ? location.pathname : "/");
});
