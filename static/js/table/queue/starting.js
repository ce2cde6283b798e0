// @ts-check
// Sessions that begin on the phone, before the server has heard of them.
import { contentOf } from "./runs.js";
import { Queue } from "./queue.js";
import { newId, newSessionKey } from "./storage.js";
/** @import { Person, Row } from "./types.js" */

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {Queue} queue
 * @param {object} start how to ask the server for it
 * @param {Record<string, any>} table its game, rules, playing and end
 * @param {Person[]} people in order of play
 * @param {string} title
 */
export function begin(queue, start, { game, rules, playing, end }, people, title) {
  const players = people.map(({ name }) => ({ name }));
  const sync = { people: people.flatMap(({ id }) => id ?? []) };
  const empty = { seating: [...people.keys()], revision: 0, finished: false, turns: {}, deals: [], sync };
  queue.write("session", { game, rules, playing, end, players, ...empty });
  queue.write("about", { title, usedAt: Date.now() });
  queue.write("start", { playedOn: today(), ...start });
  return queue;
}

/**
 * A session has one rematch, however often it is asked for.
 * @param {Queue} first
 * @param {string} title
 */
export function rematchOf(first, title) {
  const queue = new Queue(`${first.id}-rematch`, first.store);
  if (queue.read("start")) return queue;
  followMove(queue);
  queue.forget();
  const { session, people } = first.state;
  return begin(queue, { rematchOf: first.id }, session, session.seating.map((player) => people[player]), title);
}

/**
 * Makes a new session of a sheet that this phone can no longer send to.
 * @param {Queue} old
 * @param {{ deals: Row[], finished: boolean }} sheet
 */
export function startAgain(old, { deals, finished }) {
  const { session, people, title } = old.state;
  const { game, rules, playing } = session;
  const seated = session.seating.map((player) => ({ name: people[player].name }));
  const table = { game, rules, playing, title: session.title, players: seated.map(({ name }) => name) };
  const start = { table, key: newSessionKey(), playedOn: session.played_on ?? old.read("start")?.playedOn };
  const queue = begin(new Queue(newId(), old.store), start, { ...session, end: {} }, seated, title);
  deals.forEach((row, at) => {
    const place = { kind: /** @type {const} */ ("add"), id: row.id, key: newId(), order: at + 1 };
    queue.put({ ...place, ...contentOf(row), people: people.map(({ name }) => ({ name, id: -1 })), named: true, ownDealer: true });
  });
  if (finished) queue.push({ kind: "finish" });
  old.forget();
  return queue;
}

/**
 * The session's own queue, once the server has it. The changes name people, so they move unaltered.
 * @param {Queue} queue
 */
export function followMove(queue) {
  const moved = queue.read("moved");
  if (!moved) return queue;
  const created = new Queue(moved, queue.store);
  for (const change of queue.changes) {
    created.put(change);
    queue.write(`change:${change.key}`, null);
  }
  return created;
}
