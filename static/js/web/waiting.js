// @ts-check
// On any page: a line for each other session that has something waiting on this phone.
import { cardOf } from "../table/queue/answers.js";
import { Queue, waitingCount, waitingIds } from "../table/queue/queue.js";
import { sendAll } from "../table/queue/sender.js";
import { storage } from "../table/queue/storage.js";
import { byId, element } from "./elements.js";
import { morph } from "./morph.js";
/** @import { State } from "../table/queue/queue.js" */

const words = byId("waiting-elsewhere")?.dataset ?? {};

/**
 * The phone's own copy stands in for a sheet that the server does not have, or no longer shows.
 * @param {string} id
 * @param {State} state
 */
export const addressOf = (id, { start, isCutOff, secret, session }) =>
  start || isCutOff ? `/new/${session.game}?local=${id}` : `/s/${secret}/`;

/** @param {State} state */
export function statusOf(state) {
  const count = waitingCount(state);
  const waiting = count ? words.waiting?.replace("#", String(count)) : "";
  if (state.isCutOff && count) return `${waiting}. ${words.cutOff}`;
  if (cardOf(state)) return words.asking;
  return state.start ? words.unsent : waiting;
}

/** @param {string} id */
function lineFor(id) {
  const { state } = new Queue(id);
  const status = state.isKnown && statusOf(state);
  const link = { id: `waiting-${id}`, class: "notice warning", href: addressOf(id, state) };
  return status ? [element("a", link, element("b", {}, state.title), ` · ${status}`)] : [];
}

function tell() {
  const lines = byId("waiting-elsewhere");
  // The home page has its own list.
  if (!lines || byId("waiting-sessions")) return;
  const fresh = /** @type {HTMLElement} */ (lines.cloneNode());
  fresh.append(...waitingIds().filter((id) => id !== document.body.dataset.queue).flatMap(lineFor));
  fresh.hidden = !fresh.children.length;
  const top = byId("deals") ?? document.querySelector("main:not([data-live])");
  if (!fresh.hidden && lines.parentElement !== top) top?.prepend(lines);
  morph(lines, fresh);
}

// What goes out at once is not worth a line.
export async function sendAndTell() {
  await sendAll();
  tell();
  addEventListener("storage", tell);
  addEventListener("queue:changed", tell);
}

/**
 * The session that this phone opened under that link.
 * @param {string} secret
 */
export const queueUnder = (secret) =>
  new Queue(storage.keys().find((key) => key.endsWith(`:link:${secret}`))?.split(":")[0]);

/**
 * Whoever has the history before them needs no telling that a correction was undone.
 * @param {string} secret
 */
export function forgetCorrections(secret) {
  const queue = queueUnder(secret);
  for (const id of Object.keys(queue.notes)) queue.note(id, { corrected: undefined });
}
