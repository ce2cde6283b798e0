// @ts-check
// Sends queues to the API. Sending a batch twice is harmless, even from two tabs at once.
import { batchOf, messagesOf, refuse, takeOutcome } from "./batch.js";
import { indexesOf, peopleOf } from "./people.js";
import { Queue, waitingIds } from "./queue.js";
import { followMove } from "./starting.js";
import { storage } from "./storage.js";
import { takeOverOldQueues } from "./upgrade.js";
/** @import { Ask, Reply, Store } from "./types.js" */

const API = "/api/v1/sessions";
const TIMEOUT = 8000;
// However busy the other phones are, a round of sending ends.
const MOST_REQUESTS = 8;
const LINK_GONE = ["link_ended", "unknown_link"];
const NO_REPLY = { status: 0, body: {} };

/**
 * Only Scorekeeper refuses. Anything else, such as a hotspot's or a proxy's page, is no reply.
 * @param {Response} response
 * @returns {Promise<Reply>}
 */
export async function readReply(response) {
  if (!response.headers.has("Scorekeeper")) return NO_REPLY;
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const body = isJson ? await response.json() : {};
  return response.ok || body.errors ? { status: response.status, body } : NO_REPLY;
}

/**
 * No reply does not mean that the request was not received.
 * @type {Ask}
 */
export async function request(method, url, body) {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), TIMEOUT);
  const headers = { "Content-Type": "application/json", "Accept-Language": document.documentElement.lang };
  const options = { method, headers, body: JSON.stringify(body), signal: asking.signal };
  const reply = await fetch(url, { ...options, cache: "no-store" }).then(readReply).catch(() => NO_REPLY);
  clearTimeout(timer);
  return reply;
}

/** @param {Reply} reply */
const isOk = ({ status }) => status >= 200 && status < 300;

/**
 * Whether the same request may do better later.
 * @param {Reply} reply
 */
const isPassing = ({ status }) => [0, 408, 429].includes(status) || status >= 500;

/**
 * Asks under each of the session's links until one works. A link that has ended is tried again each
 * time, because a deleted session can come back.
 * @param {Queue} queue
 * @param {(secret: string) => Promise<Reply>} askUnder
 */
async function underAnyLink(queue, askUnder) {
  for (const link of queue.links) {
    const reply = await askUnder(link.secret);
    const ended = LINK_GONE.includes(reply.body.errors?.[0].code);
    if (reply.status && ended !== Boolean(link.ended)) {
      queue.write(`link:${link.secret}`, { ...link, ended });
      queue.store.announce();
    }
    if (!ended) return reply;
  }
  return NO_REPLY;
}

/**
 * Takes the whole session as the server has it.
 * @param {Queue} queue
 * @param {Ask} ask
 */
export async function fetchSession(queue, ask) {
  const asked = queue.copies;
  const reply = await underAnyLink(queue, (secret) => ask("GET", `${API}/${secret}?turns=1`));
  if (!isOk(reply)) return false;
  const isTaken = queue.accept(reply.body, asked);
  queue.store.announce();
  return isTaken;
}

/**
 * Until the queue is empty, needs the player, or the server is out of reach.
 * @param {Queue} queue
 * @param {Ask} ask
 */
export async function send(queue, ask) {
  if (!queue.session?.sync.stamp && !(await fetchSession(queue, ask))) return;
  for (let count = 0; count < MOST_REQUESTS; count++) {
    const { state, copies } = queue;
    const batch = batchOf(state);
    if (!batch) return;
    const reply = await underAnyLink(queue, (secret) => ask("POST", `${API}/${secret}/changes`, batch.body));
    const { errors, session, stale } = reply.body;
    const isRefused = !isOk(reply) && !isPassing(reply) && batch.steps.length > 0;
    const delay = isRefused ? "" : messagesOf(errors);
    queue.write("delay", delay);
    if (isRefused) refuse(queue, batch.steps[0], errors);
    // A change leaves the queue only with the session that holds it, so the totals never blink.
    const isTaken = isOk(reply) && queue.accept(session, copies);
    if (isTaken && !stale) takeOutcome(queue, state, batch, reply.body);
    if (isTaken || isRefused || delay !== (state.delay ?? "")) queue.store.announce();
    if (!isTaken && !isRefused) return;
  }
}

/**
 * Asks for the session that was started on this phone. Asking again gives the same one.
 * @param {Queue} queue
 * @param {Ask} ask
 */
async function askToStart(queue, ask) {
  const { start, session, changes } = queue.state;
  if (start.table) return ask("POST", API, { ...start.table, key: start.key, played_on: start.playedOn });
  const first = followMove(new Queue(start.rematchOf, queue.store));
  // The signal can come back between the two, but the session ends before its rematch begins.
  if (!first.session || first.read("start") || (batchOf(first.state) && !first.state.isCutOff)) return NO_REPLY;
  // Deals have been played at the table as this phone knew it.
  const seating = indexesOf(peopleOf(session), peopleOf(first.session));
  const table = changes.length && !seating.includes(-1) ? { seating, playing: session.playing } : {};
  let last = NO_REPLY;
  await underAnyLink(first, async (secret) => {
    last = await ask("POST", `${API}/${secret}/rematch`, { ...table, played_on: start.playedOn });
    return last;
  });
  return last;
}

/**
 * @param {Queue} queue
 * @param {Ask} ask
 */
async function create(queue, ask) {
  const reply = await askToStart(queue, ask);
  const { start, title } = queue.state;
  // Only its player can choose to wait for the limit on new sessions.
  if (!start || (isPassing(reply) && reply.status !== 429)) return;
  if (!isOk(reply)) {
    queue.write("start", { ...start, refusal: { message: messagesOf(reply.body.errors) } });
    return queue.store.announce();
  }
  const secret = reply.body.api_url.split("/").pop();
  // Opening the sheet lists it on the home page, and lets the service worker keep it.
  // Until then, only this queue leads to the session, so it must not be emptied.
  if (!isOk(await ask("GET", `/s/${secret}/`))) return;
  const created = new Queue(reply.body.id, queue.store);
  created.write(`link:${secret}`, { secret, canEdit: true });
  created.write("about", { title, usedAt: Date.now() });
  if (!(await fetchSession(created, ask))) return;
  queue.write("moved", created.id);
  queue.write("start", null);
}

/**
 * @param {Store} store
 * @param {Ask} ask
 */
export async function sendEach(store, ask) {
  takeOverOldQueues(store);
  const queues = waitingIds(store).map((id) => new Queue(id, store));
  for (const queue of queues) if (!queue.read("start")) await send(followMove(queue), ask);
  for (const queue of queues) {
    if (!queue.read("start") || queue.read("start").refusal) continue;
    await create(queue, ask);
    if (!queue.read("moved")) continue;
    const created = followMove(queue);
    store.announce();
    await send(created, ask);
  }
}

/** @type {Promise<void> | null} */
let sending = null;

export const sendAll = () => (sending ??= sendEach(storage, request).finally(() => (sending = null)));
