// What this phone knows of one session, shared by its tabs. Nothing here touches the page.
// docs/reference/phone-storage.md describes the state, which later releases must still read.
import { alike, contentOf, noteDepartures, review, sinceOf, takesTurn, withdraw } from "./review.js";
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
  answer(key, choice, count) {
    this.edit(key, (found, state) => ANSWERS[choice]?.(found, state, count));
  }

  // Returns a function that brings the change back.
  drop(key) {
    let undo;
    this.edit(key, (change, state) => {
      const at = state.changes.indexOf(change);
      // Later changes to the same deal were made on top of this one.
      const dropped = state.changes.slice(at).filter((one) => one === change || (change.id && one.id === change.id));
      // Dropped in favour of another phone's deal, which those behind it then follow.
      const theirs = change.question === "since" ? sinceOf(change, state)[0] : undefined;
      for (const one of dropped) withdraw(state, one, theirs?.id);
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

// How many deals, and other changes, a player would say are waiting.
export function waitingCount({ changes }) {
  const last = new Map(changes.map((change) => [change.id ?? change.kind, change]));
  const isAdded = (id) => changes.some((change) => change.kind === "add" && change.id === id);
  return [...last.values()].filter(({ kind, id }) => !(kind === "remove" && isAdded(id))).length;
}

// Places a deal after the first `count` of those saved meanwhile.
function addAfter(change, state, count = Infinity) {
  const since = sinceOf(change, state);
  const [earlier, following] = [since.slice(0, count), since[count]];
  const behind = state.changes.filter((one) => one.kind === "add" && one !== change);
  const next = behind.find((one) => takesTurn(one) && !one.before);
  change.follows = earlier.at(-1)?.id ?? change.follows;
  change.before = following?.id ?? change.before;
  change.reopen = state.session.finished;
  if (!earlier.length) return;
  if (!change.before && earlier.some(({ id }) => id === next?.follows)) next.follows = change.id;
  // They were all entered a turn early. The server knows who deals at the place of an insertion.
  for (const one of [change, ...behind]) delete one.declares;
  if (change.before && !change.ownDealer && alike(change, earlier.at(-1), ["lineup"])) delete change.dealer;
}

const ANSWERS = {
  after: addAfter,
  before: (change, state) => addAfter(change, state, 0),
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
    twin.before = sinceOf(twin, state)[0]?.id ?? mine.before;
    if (appended && !twin.before) appended.follows = twin.id;
    state.changes.splice(appended ? state.changes.indexOf(appended) : Infinity, 0, twin);
  },
  putBack({ mine, id }, state) {
    const was = state.session.deals.find((row) => row.id === id);
    if (was) state.changes.push({ kind: "correct", id, was, ...contentOf(mine), key: newId() });
  },
};
