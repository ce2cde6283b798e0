// @ts-check
// A waiting change names people. This finds them among the session's players as they are now.
/** @import { Change, Content, Person, Session, Step, Stranger } from "./types.js" */

/** @param {string} name */
export const plainly = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** @type {(session: Session) => Person[]} */
export const peopleOf = ({ players, sync }) => players.map(({ name }, index) => ({ name, id: sync.people[index] }));

/**
 * Each one's index among `now`, or -1: by id, then by name.
 * @param {Person[]} named
 * @param {Person[]} now
 * @param {boolean} [isFixed]
 */
export function indexesOf(named, now, isFixed) {
  /** @type {((person: Person, index: number) => number)[]} */
  const ways = [
    ({ id }) => now.findIndex((other) => id !== undefined && other.id === id),
    ({ name }) => now.findIndex((other) => plainly(other.name) === plainly(name)),
    // The phone had no ids yet. Only at a tournament does an index pass to someone else.
    ({ id }, index) => (id === undefined && !isFixed && index < now.length ? index : -1),
  ];
  const found = named.map(() => -1);
  for (const find of ways) {
    named.forEach((person, index) => {
      const player = find(person, index);
      if (found[index] < 0 && !found.includes(player)) found[index] = player;
    });
  }
  return found;
}

/**
 * A tournament's table has no room for guests, and a swap leaves its scores with the seats. So there,
 * this is the deal as the sheet would hold it, with each guest's seat as the index.
 * @param {Step} step
 * @param {Session} session
 * @returns {Step}
 */
export function bySeats(step, { sync }) {
  if (!sync.fixed || !step.strangers.length) return step;
  /** @param {number} player */
  const seatOf = (player) => {
    const stranger = step.strangers.find((one) => one.player === player);
    return stranger ? sync.people.indexOf(stranger.standIn?.id ?? -1) : player;
  };
  const strangers = step.strangers.map((stranger) => ({ ...stranger, player: seatOf(stranger.player) }));
  return { ...step, dealer: seatOf(step.dealer), lineup: step.lineup.map(seatOf), strangers };
}

/**
 * The change with today's indexes. Whoever it names and the session lacks is added to `people`.
 * @param {Change} change
 * @param {Person[]} people
 * @param {Session} session
 * @returns {Step}
 */
export function reseat(change, people, session) {
  const count = session.players.length;
  const found = indexesOf(change.people, people, session.sync.fixed);
  const taking = change.deal ? [...new Set([...change.lineup, change.dealer])] : [];
  // A stand-in is someone new to this phone or, at a tournament, whoever else is at the table.
  const taken = session.sync.fixed ? taking.map((player) => found[player]) : found;
  const free = [...session.players.keys()].filter((player) => !taken.includes(player));
  /** @type {Stranger[]} */
  const strangers = [];
  for (const player of taking) {
    if (found[player] < 0) found[player] = people.push(change.people[player]) - 1;
    if (found[player] < count) continue;
    const [standIn] = free.splice(Math.max(0, free.indexOf(player)), 1);
    strangers.push({ ...change.people[player], player: found[player], standIn: people[standIn] });
  }
  /** @type {<T extends Content>(row: T) => T} */
  const seated = (row) =>
    row?.lineup ? { ...row, dealer: found[row.dealer], lineup: row.lineup.map((player) => found[player]) } : row;
  // At a tournament, the scores of a stored deal stay with the seats.
  const was = session.sync.fixed ? change.was : seated(change.was);
  const player = change.player === undefined ? undefined : found[change.player];
  return { ...seated(change), was, player, keys: [change.key], strangers };
}
