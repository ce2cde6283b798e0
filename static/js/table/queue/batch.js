// @ts-check
// The request that takes a queue to the server, and what the reply means for the queue.
import { takesTurn } from "./runs.js";
import { bySeats } from "./people.js";
import { isInTurn } from "./queue.js";
/** @import { Queue, State } from "./queue.js" */
/** @import { Step } from "./types.js" */

// games/limits.py has the same.
const CHANGES_IN_BATCH = 25;

/** @type {(problems?: { message: string }[]) => string} */
export const messagesOf = (problems = []) => problems.map(({ message }) => message).join(" ");

/**
 * Null while there is nothing to send. A question holds back everything. A refusal holds back only
 * its own deal, and the end of the session, which needs every deal.
 * @param {State} state
 */
export function batchOf(state) {
  const { changes, keys, session, people } = state;
  const refused = changes.filter(({ refusal }) => refusal);
  const held = changes.filter(({ kind, refusal }) => refusal || (refused.length && kind === "finish"));
  const going = keys.filter((key) => !held.some((step) => step.keys.includes(key)));
  if (!going.length || changes.some(({ question }) => question)) return null;

  /** @type {(id?: string) => string | undefined} */
  const firstToArrive = (id) => {
    const missing = refused.find((step) => step.kind === "add" && step.id === id);
    return missing ? firstToArrive(missing.before) : id;
  };
  const ready = changes.filter((step) => going.includes(step.key));
  const steps = ready.slice(0, CHANGES_IN_BATCH).map((step) => ({ ...step, before: firstToArrive(step.before) }));
  const body = {
    stamp: session.sync.stamp,
    people: session.sync.people,
    changes: steps.map((step) => onWire(step, people, session)),
  };
  return { body, steps, keys: ready.length > steps.length ? [] : going };
}

/**
 * @param {Step} step
 * @param {State["people"]} people
 * @param {State["session"]} session
 */
function onWire(step, people, session) {
  const { sync } = session;
  const { key, kind, id, deal, note, strangers } = step;
  if (kind === "dealer") return { key, kind, body: { player: step.player, follows: step.follows ?? null } };
  if (step.late) return { key, kind, id: step.late.id, body: { ...step.late, id: undefined, decided: undefined } };
  if (!deal) return { key, kind, id };
  const seated = bySeats(step, session);
  const names = people.slice(0, sync.fixed ? sync.people.length : undefined).map(({ name }) => name);
  for (const { player, name } of seated.strangers) names[player] = name;
  const dealer = kind === "add" || step.ownDealer ? seated.dealer : undefined;
  const place = { before: step.before, reopen: step.reopen, earlier_table: step.earlierTable };
  const body = { deal, dealer, lineup: seated.lineup, note, ...(kind === "add" && place) };
  return { key, kind, id, body, names: strangers.length ? names : undefined, in_turn: isInTurn(step, session) };
}

/**
 * Call it once the phone has the session that came with the reply.
 * @param {Queue} queue
 * @param {State} state from which the batch was made
 * @param {NonNullable<ReturnType<typeof batchOf>>} batch
 * @param {any} reply
 */
export function takeOutcome(queue, state, { steps, keys }, { kept, warnings, refused }) {
  const stop = refused ? steps.findIndex(({ key }) => key === refused.key) : steps.length;
  if (refused) refuse(queue, steps[stop], refused.errors);
  for (const { key, id, accepted } of steps.slice(0, stop).filter(({ deal }) => deal)) {
    const unread = warnings[key]?.filter((/** @type {{ code: string }} */ { code }) => !accepted?.includes(code));
    if (unread?.length) queue.tell({ key, kind: "warned", id, message: messagesOf(unread) });
  }
  const held = state.changes.filter(({ key }) => kept.includes(key));
  if (held.length) queue.tell({ key: held[0].key, kind: "kept", hands: held.map((mine) => ({ mine, id: mine.id })) });

  // A hand that counts once tells where the others go, so it leaves with the last of them.
  const taken = steps.slice(0, stop).filter(({ id }) => !id || !steps.slice(stop).some((step) => step.id === id));
  const done = refused || !keys.length ? taken.flatMap((step) => step.keys) : keys;
  const hands = state.twins.filter(({ mine }) => done.includes(mine.key) && !mine.lost);
  const kind = hands.some(({ mine }) => takesTurn(mine)) ? "sameHands" : "samePenalty";
  if (hands.length) queue.tell({ key: hands[0].mine.key, kind, hands });
  const settled = queue.changes.filter(({ key }) => done.includes(key));
  queue.settle(settled, state.notes);
}

/**
 * The refusal goes on the last change to that deal, so that a correction lifts it.
 * @param {Queue} queue
 * @param {Pick<Step, "keys">} step
 * @param {{ code: string, message: string }[]} errors
 */
export function refuse(queue, { keys }, errors) {
  queue.edit(keys[keys.length - 1], { refusal: { code: errors[0].code, message: messagesOf(errors) } });
}
