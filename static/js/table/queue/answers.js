// @ts-check
// What a person is asked about a queue, and what each answer does to it.
import { isAdd } from "./review.js";
import { contentOf, seenOf, takesTurn } from "./runs.js";
import { newId } from "./storage.js";
/** @import { Queue, State } from "./queue.js" */
/** @import { Change, Notice, Row, Step } from "./types.js" */
/** @typedef {{ kind: string, key: string, steps: Step[], notice?: Notice }} Card */

/**
 * The first thing that needs a person, if any does.
 * @param {State} state
 * @returns {Card | undefined}
 */
export function cardOf({ start, changes, notices: [notice] }) {
  const asked = changes.filter(({ question }) => question);
  const refused = changes.find(({ refusal }) => refusal);
  if (start?.refusal) return { kind: "unstarted", key: "start", steps: changes };
  if (notice) return { kind: notice.kind, key: notice.key, steps: [], notice };
  if (asked[0]?.question) return { kind: asked[0].question, key: asked[0].key, steps: asked };
  return refused && { kind: "refused", key: refused.key, steps: [refused] };
}

/**
 * The stretch of the merged sheet that a question about several deals is about.
 * @param {State} state
 */
export function rowsInQuestion({ rows, changes, rivals, twins }) {
  const ids = [...changes.filter(isAdd), ...rivals, ...twins].map(({ id }) => id);
  const places = rows.flatMap(({ id }, at) => (ids.includes(id) ? [at] : []));
  return rows.slice(places[0], places[places.length - 1] + 1);
}

/**
 * Returns a function that brings the changes back.
 * @param {Queue} queue
 * @param {Step[]} steps
 */
function drop(queue, steps) {
  const dropped = queue.changes.filter(({ key }) => steps.some(({ keys }) => keys.includes(key)));
  for (const { key, id, follows, kind } of dropped) {
    if (kind === "add") queue.note(id, { follows });
    queue.write(`change:${key}`, null);
  }
  return () => {
    for (const change of dropped) queue.put({ ...change, skipped: false });
    queue.store.announce();
  };
}

/**
 * Alters every change that these steps stand for.
 * @param {Queue} queue
 * @param {Step[]} steps
 * @param {Partial<Change>} values
 */
function editAll(queue, steps, values) {
  for (const key of steps.flatMap(({ keys }) => keys)) queue.edit(key, values);
}

/**
 * Gives each waiting deal its place among these rows.
 * @param {Queue} queue
 * @param {State} state
 * @param {Row[]} rows
 */
function arrange(queue, { changes }, rows) {
  for (const add of changes.filter(isAdd)) {
    const behind = rows.slice(rows.findIndex(({ id }) => id === add.id) + 1).map(({ id }) => id);
    queue.edit(add.key, { behind, arranged: seenOf(rows) });
  }
}

/**
 * @param {Queue} queue
 * @param {State} state
 * @param {string} id
 * @param {number} by
 */
function move(queue, state, id, by) {
  const rows = [...state.rows];
  const at = rows.findIndex((row) => row.id === id);
  if (at >= 0 && rows[at + by]) rows.splice(at + by, 0, ...rows.splice(at, 1));
  arrange(queue, state, rows);
}

/**
 * The merged sheet stands as it is shown, without the deals in `dropped`.
 * @param {Queue} queue
 * @param {State} state
 * @param {Step[]} dropped
 */
function confirm(queue, state, dropped) {
  const undo = drop(queue, dropped);
  const rows = state.rows.filter((row) => !dropped.some(({ id }) => id === row.id));
  const seen = seenOf(rows);
  arrange(queue, state, rows);
  for (const add of state.changes.filter(isAdd)) {
    queue.edit(add.key, { seen, lost: false });
    queue.note(add.id, { merged: seenOf([...state.rivals]) });
  }
  // If each of theirs stands for one of mine, the others have not played on.
  const replacesAll = dropped.filter(takesTurn).length >= state.rivals.size;
  if (replacesAll) editAll(queue, state.changes.filter(({ kind }) => kind === "finish"), { seen });
  return dropped.length ? undo : undefined;
}

/** @typedef {(queue: Queue, state: State, card: Card, id: string) => (() => void) | void} Answer */

/** @type {Record<string, Answer>} */
const ANSWERS = {
  ok() {},
  drop: (queue, _, { steps }) => drop(queue, steps),
  retry: (queue, { changes }) => editAll(queue, changes, { refusal: undefined }),

  // Several deals, in the merged sheet.
  earlier: (queue, state, _, id) => move(queue, state, id, -1),
  later: (queue, state, _, id) => move(queue, state, id, 1),
  skip(queue, _, { steps }, id) {
    for (const add of steps.filter((step) => step.id === id)) queue.edit(add.key, { skipped: !add.skipped });
  },
  confirm: (queue, state, { steps }) => confirm(queue, state, steps.filter(({ skipped }) => skipped)),
  same: (queue, state, { steps }) => confirm(queue, state, steps.filter(takesTurn)),

  // Another hand with the same facts, after all. It goes just after the first, but for a pass, which
  // could be from anywhere in the evening: the phone then asks for its place.
  apart(queue, { people, rows }, { notice }, id) {
    const hand = notice?.hands?.find((one) => one.id === id) ?? notice?.hands?.[0];
    if (!notice || !hand) return;
    const { mine } = hand;
    const behind = rows.slice(rows.findIndex((row) => row.id === hand.id) + 1).map((row) => row.id);
    if (mine.deal.passed) queue.note(hand.id, { order: undefined });
    const place = mine.deal.passed ? {} : { behind, arranged: seenOf(rows) };
    // Its indexes are already today's.
    queue.put({ ...mine, ...place, people, key: newId(), id: newId(), apart: true, refusal: undefined });
    const hands = notice.hands?.filter((one) => one !== hand);
    if (hands?.length) queue.tell({ ...notice, key: newId(), hands });
  },

  // The people whom the deals name played them, or else those who now have their seats.
  named: (queue, _, { steps }) => editAll(queue, steps, { named: true }),
  seated(queue, _, { steps }) {
    for (const { keys, strangers } of steps) {
      for (const { key, people } of queue.changes.filter((change) => keys.includes(change.key))) {
        const standInFor = (/** @type {Change["people"][number]} */ person) =>
          strangers.find(({ id, name }) => id === person.id && name === person.name)?.standIn ?? person;
        queue.edit(key, { people: people.map(standInFor) });
      }
    }
  },

  // This phone's version of a deal wins over the one that is stored.
  insist(queue, { session }, { steps: [step] }) {
    const stored = session.deals.find(({ id }) => id === step.id);
    editAll(queue, [step], { lost: false, over: stored });
    if (!stored && step.kind !== "restore") queue.push({ kind: "restore", id: step.id, was: step.was });
  },
  putBack(queue, { session }, { notice }) {
    const was = session.deals.find(({ id }) => id === notice?.id);
    if (was && notice?.mine) queue.push({ kind: "correct", id: was.id, was, ...contentOf(notice.mine) });
  },

  reopen(queue, { changes, rows }, { steps }) {
    editAll(queue, steps, { reopen: true, refusal: undefined });
    // A deal that was missed earlier in the evening is no reason to play on.
    const playsOn = steps.some((step) => takesTurn(step) && step.id === rows.filter(takesTurn).at(-1)?.id);
    if (!playsOn && !changes.some(({ kind }) => kind === "finish")) queue.push({ kind: "finish" });
  },
  finish: (queue, { rows }, { steps }) => editAll(queue, steps, { seen: seenOf(rows) }),

  start: (queue, { start }) => queue.write("start", { ...start, refusal: undefined }),
};

/**
 * Answers the card that is showing. Returns a function that undoes it, if something was dropped.
 * @param {Queue} queue
 * @param {string} choice
 * @param {string} id of the deal, for an answer about one among several
 */
export function answer(queue, choice, id = "") {
  const { state } = queue;
  const card = cardOf(state);
  if (!card) return;
  if (card.notice) queue.write(`notice:${card.key}`, null);
  const undo = ANSWERS[choice](queue, state, card, id);
  queue.store.announce();
  return undo;
}
