// What this phone knows of one session, shared by its tabs. Nothing here touches the page.
//
// session    the API's document, as last seen
// changes    what has yet to reach the server, in order, as the API takes it. A change also has a
//            `key`, and may have `was` (the deal as it was shown), `tried` (it may have arrived),
//            a `question` for the player, or the server's `refusal`.
// notices    what the player has yet to read
// standIns   for a deal that has gone, the one that takes its place in `follows`
// corrected  this phone's corrections, to notice when one is overwritten
// rescored   the deals that the server scored differently from the phone
// start      while the server has never seen the session, how to create it
// moved      once it has, the session's real id and secret
// secret     the scoring link last opened, and `endedSecret` one that no longer works
import { contentOf, noteDepartures, review, takesTurn, turnsSince, withdraw } from "./review.js";
import { newId, storage } from "./storage.js";

export class Queue {
  static onChange = () => {};

  constructor(id, store = storage) {
    this.id = id;
    this.store = store;
  }

  get state() {
    const empty = { changes: [], notices: [], standIns: {}, corrected: {}, rescored: {} };
    return { ...empty, ...this.store.read(`${this.id}:sheet`) };
  }

  update(edit) {
    const { state } = this;
    edit(state);
    if (state.session) review(state);
    this.store.write(`${this.id}:sheet`, { ...state, usedAt: Date.now() });
    // Any page can see this mark without reading the rest.
    const isWaiting = state.changes.length + state.notices.length > 0 || Boolean(state.start);
    this.store.write(`${this.id}:waiting`, isWaiting);
    Queue.onChange(this);
  }

  // Returns the change's key.
  push(change) {
    const key = newId();
    this.update((state) => state.changes.push({ ...change, key }));
    return key;
  }

  // Edits a change or a notice, if it is still there.
  edit(key, edit) {
    this.update((state) => {
      const found = [...state.changes, ...state.notices].find((one) => one.key === key);
      state.notices = state.notices.filter((notice) => notice !== found);
      if (found) edit?.(found, state);
    });
  }

  // The player's answer to a question, a refusal or a notice.
  answer(key, choice) {
    this.edit(key, (found, state) => ANSWERS[choice]?.(found, state));
  }

  // Returns a function that brings the change back.
  drop(key) {
    let undo;
    this.edit(key, (change, state) => {
      const at = state.changes.indexOf(change);
      const goesToo = (one) => one === change || (change.kind === "add" && one.id === change.id);
      const dropped = state.changes.filter(goesToo);
      // Dropped in favour of another phone's deal, which those behind it then follow.
      const theirs = change.question === "since" ? sinceOf(change, state)[0] : undefined;
      withdraw(state, change, theirs?.id);
      undo = () => this.update(({ changes }) => changes.splice(at, 0, ...dropped));
    });
    return undo;
  }
}

// Replies can overtake each other, so an older document is taken only if it is known to be the
// latest. The server leaves out the first deals when they are `unchanged`.
export function accept(state, { unchanged = 0, ...session }, isLatest = false) {
  const known = state.session?.deals ?? [];
  if (!isLatest && session.revision < state.session?.revision) return;
  session.deals = [...known.slice(0, unchanged), ...session.deals];
  noteDepartures(state, known, session.deals);
  state.session = session;
}

// The changes that the sheet counts: one under question may be a hand that is already there.
export const counted = ({ changes }) =>
  changes.filter(({ question }) => !question).map((change) => ({ ...change, redeal: true }));

export const needsPlayer = (change) => change.question || change.refusal;

export const sinceOf = (change, state) => turnsSince(change.follows, state.session.deals, state);

// How many deals, and other changes, a player would say are waiting.
export function waitingCount({ changes }) {
  const last = new Map(changes.map((change) => [change.id ?? change.kind, change]));
  const isAdded = (id) => changes.some((change) => change.kind === "add" && change.id === id);
  return [...last.values()].filter(({ kind, id }) => !(kind === "remove" && isAdded(id))).length;
}

function addAfter(change, state) {
  const behind = state.changes.filter((one) => one.kind === "add" && one !== change);
  const theirs = sinceOf(change, state).map(({ id }) => id);
  const next = behind.find((one) => takesTurn(one) && !one.before);
  if (theirs.includes(next?.follows)) next.follows = change.id;
  change.follows = state.session.deals.findLast(takesTurn)?.id ?? null;
  change.reopen = state.session.finished;
  // They were all entered a turn early.
  for (const one of [change, ...behind]) delete one.declares;
}

const ANSWERS = {
  after: addAfter,
  before(change, state) {
    Object.assign(change, { before: sinceOf(change, state)[0]?.id, reopen: state.session.finished });
  },
  replace(change, state) {
    const stored = state.session.deals.find(({ id }) => id === change.id);
    const restore = { kind: "restore", id: change.id, was: change.was, key: newId() };
    if (stored) change.was = stored;
    else state.changes.splice(state.changes.indexOf(change), 0, restore);
  },
  retry: (_, state) => state.changes.forEach((change) => delete change.refusal),
  // Two hands with the same facts, after all. Mine comes after the other, and before what followed.
  addTwin({ mine, id }, state) {
    const appended = state.changes.find((one) => one.kind === "add" && one.follows === mine.id && !one.tried);
    const twin = { ...mine, id: newId(), follows: id, declares: false, reopen: state.session.finished };
    twin.before = sinceOf(twin, state)[0]?.id;
    if (appended && !twin.before) appended.follows = twin.id;
    state.changes.splice(appended ? state.changes.indexOf(appended) : Infinity, 0, twin);
  },
  putBack({ mine, id }, state) {
    const was = state.session.deals.find((row) => row.id === id);
    if (was) state.changes.push({ kind: "correct", id, was, ...contentOf(mine), key: newId() });
  },
};
