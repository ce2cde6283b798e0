// Sessions that the server has yet to hear of: a rematch, or one started with no network.
// The page shows the one that ?local=ID names, until it has a sheet of its own.
import { byId } from "../../web/elements.js";
import { Queue } from "../queue/queue.js";
import { begin, followMove, rematchOf, startAgain } from "../queue/starting.js";
import { newId, storage } from "../queue/storage.js";
import { isOpen } from "./editor.js";
import { showToast, words } from "./sheet.js";
import { table } from "./table.js";

const FORMS = ["form", "other-forms"];
let isLocal = false;

function enter(queue) {
  history.replaceState(null, "", `?local=${queue.id}`);
  show(queue);
  storage.announce();
}

// `asked` is the table as the API takes it.
export function startLocal(asked, key, title) {
  const people = asked.players.map((name) => ({ name }));
  enter(begin(new Queue(newId()), { table: asked, key }, asked, people, title));
}

export function startRematch() {
  const { sheet, queue } = table;
  // The second half of a double tap finds the rematch on the page.
  if (!sheet.finished) return;
  showToast();
  scrollTo(0, 0);
  enter(rematchOf(queue, words.gameTitle[sheet.table.playing]));
}

export const saveAsNew = () => enter(startAgain(table.queue, table.sheet));

function show(queue) {
  isLocal = true;
  table.queue = queue;
  byId("title").textContent = queue.read("about").title;
  document.body.classList.add("local");
}

// Returns whether there is a session to show.
export function openLocal() {
  const queue = new Queue(new URLSearchParams(location.search).get("local"));
  if (queue.session) show(queue);
  return Boolean(table.queue.id);
}

let isLeaving = false;

// Once the server has the session, the page works on the real queue, and goes to the real sheet
// as soon as that interrupts nobody.
export function followLocal() {
  const moved = table.queue.read("moved");
  if (moved) {
    for (const name of FORMS) {
      const draft = storage.read(`${table.queue.id}:${name}`);
      if (draft) storage.write(`${moved}:${name}`, draft);
      storage.write(`${table.queue.id}:${name}`, null);
    }
    table.queue = followMove(table.queue);
  }
  const [{ secret, ended } = {}] = table.queue.links;
  if (!isLocal || !secret || ended || isLeaving || isOpen()) return;
  isLeaving = true;
  fetch(`/s/${secret}/`)
    .then(({ ok, headers }) => ok && headers.has("Scorekeeper") && !isOpen() && location.replace(`/s/${secret}/`), () => {})
    .finally(() => setTimeout(() => (isLeaving = false), 1000));
}

setInterval(() => isLocal && followLocal(), 2000);

// The server has refused the session or no longer has it, and the player gives it up.
export function abandon() {
  const { queue, sheet, state } = table;
  if ((sheet.deals.length || state.changes.length) && !confirm(words.abandon)) return;
  queue.forget();
  location.replace(table.page.id ? location.pathname : "/");
}
