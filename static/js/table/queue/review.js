// Holds a queue against the session as last seen: what is done, what can go, and what needs a word.
// These functions change the state that they are given.
import { newId } from "./storage.js";

export const takesTurn = (row) => !row.deal.manual;
const isAppended = (change) => change.kind === "add" && !change.before && takesTurn(change);

// Without what says nothing, or only follows from the dealer.
function essence(value) {
  if (Array.isArray(value)) return value.map(essence);
  if (typeof value !== "object" || !value) return value;
  const says = ([key, fact]) => key !== "declarer" && fact !== null && fact !== false && fact.length !== 0;
  return Object.entries(value).filter(says).sort().map(([key, fact]) => [key, essence(fact)]);
}

export const alike = (one, other, keys) =>
  keys.every((key) => JSON.stringify(essence(one[key])) === JSON.stringify(essence(other[key])));
const sameHand = (one, other) => alike(one, other, ["deal", "lineup"]);
// The dealer is left out, because inserting or removing an earlier deal moves it.
const sameContent = (one, other) => alike(one, other, ["deal", "lineup", "note"]);

export const contentOf = ({ deal, dealer, lineup, note }) => ({ deal, dealer, lineup, note });

// The turns among `deals` that came after the one that a form was opened behind.
export function turnsSince(follows, deals, { standIns }) {
  const turns = deals.filter(takesTurn);
  const ids = turns.map(({ id }) => id);
  const passed = new Set();
  while (follows && !ids.includes(follows) && !passed.has(follows)) {
    passed.add(follows);
    follows = standIns[follows];
  }
  return turns.slice(ids.indexOf(follows) + 1);
}

// The turns that now stand where a waiting deal was to go. One of them may be the same hand.
export function sinceOf(change, state) {
  const ahead = aheadOf(change, state.session);
  return turnsSince(change.follows, state.session.deals, state).filter((row) => ahead.includes(row));
}

function aheadOf({ before }, { deals }) {
  const at = deals.findIndex(({ id }) => id === before);
  return at < 0 ? deals : deals.slice(0, at);
}

// A deal that followed one which has left the sheet follows the turn before it.
export function noteDepartures(state, before, after) {
  const turns = before.filter(takesTurn);
  turns.forEach(({ id }, at) => {
    if (!after.some((row) => row.id === id)) state.standIns[id] = turns[at - 1]?.id ?? null;
  });
}

export const tell = (state, notice) => state.notices.push({ ...notice, key: newId() });

// Takes a change out of the queue. `standIn` is the deal that those behind it follow instead.
export function withdraw(state, change, standIn = change.follows) {
  state.changes = state.changes.filter((other) => other !== change);
  if (change.kind !== "add") return;
  state.standIns[change.id] = standIn;
  state.changes = state.changes.filter((other) => other.id !== change.id);
}

// The change to send next. A question holds back all behind it; a refusal, only its own deal and
// what needs every deal, such as finishing.
export function nextChange({ changes }) {
  const held = new Set();
  const isUnsent = (id) => changes.some((one) => one.kind === "add" && one.id === id);
  for (const change of changes) {
    if (change.question || (held.size && !change.id)) return null;
    if (!change.refusal && !held.has(change.id) && !isUnsent(change.before)) return change;
    held.add(change.id);
  }
  return null;
}

export function review(state) {
  for (const change of [...state.changes]) {
    delete change.question;
    if (!change.tried && state.changes.includes(change)) foldCorrections(state, change);
    if (change.refusal && state.changes.includes(change)) stepAside(state, change);
  }
  for (let change; !state.start && (change = nextChange(state)); ) {
    const stored = state.session.deals.find(({ id }) => id === change.id);
    if (isDone(change, stored, state.session)) complete(state, change, stored);
    // Only the server knows what became of a change that was sent.
    else if (change.tried) break;
    else if (check(state, change, stored)) break;
  }
  noteOverwritten(state);
}

// A deal that the server cannot have yet goes out as corrected.
function foldCorrections(state, change) {
  if (!change.deal) return;
  const later = () => state.changes.slice(state.changes.indexOf(change) + 1);
  for (const other of later().filter(({ id }) => id === change.id)) {
    if (other.kind !== "correct") break;
    if (other.dealer !== change.dealer) change.ownDealer = true;
    Object.assign(change, contentOf(other), { scores: other.scores, accepted: other.accepted, refusal: null });
    withdraw(state, other);
  }
}

const isTakenBack = (state, add) =>
  state.changes.findLast(({ id, kind }) => id === add.id && kind !== "correct").kind === "remove";

// Lets the next deal go first. Once mended, the refused one is inserted before it.
function stepAside(state, change) {
  if (change.kind === "add" && isTakenBack(state, change)) return withdraw(state, change);
  const { changes } = state;
  const next = isAppended(change) && changes.slice(changes.indexOf(change) + 1).find(isAppended);
  if (!next) return;
  if (next.follows === change.id) next.follows = change.follows;
  change.before = next.id;
  changes.splice(changes.indexOf(change), 1);
  changes.splice(changes.indexOf(next) + 1, 0, change);
}

function isDone(change, stored, session) {
  const { kind } = change;
  if (kind === "add" || kind === "restore") return stored;
  if (kind === "remove") return !stored;
  if (kind === "finish" || kind === "reopen") return session.finished === (kind === "finish");
  const keepsDealer = kind === "correct" && [change.was.dealer, stored?.dealer].includes(change.dealer);
  return keepsDealer && stored && sameContent(change, stored);
}

export function complete(state, change, stored) {
  state.changes = state.changes.filter((other) => other !== change);
  if (change.id) delete state.corrected[change.id];
  if (!stored || !change.deal || !sameContent(change, stored)) return;
  if (change.kind === "correct") state.corrected[change.id] = { ...contentOf(stored), scores: stored.scores };
  if (change.scores && !alike(change, stored, ["scores"])) state.rescored[change.id] = stored.version;
}

// Returns whether the change stays first in line, ready to go or with a question.
function check(state, change, stored) {
  const { session } = state;
  if (change.kind !== "add") {
    if (change.kind === "correct" && !stored) change.question = "removed";
    else if (stored && !sameContent(change.was, stored)) change.question = "changed";
    return true;
  }
  if (change.before && !session.deals.some(({ id }) => id === change.before)) placeInstead(state, change);
  const since = takesTurn(change) ? sinceOf(change, state) : [];
  const twin = since.find((row) => sameHand(row, change));
  if (since.length || (session.finished && !change.reopen)) {
    const takenBack = isTakenBack(state, change);
    if (twin && !takenBack) tell(state, { kind: "same-hand", mine: change, id: twin.id });
    if (twin || takenBack) {
      withdraw(state, change, twin?.id);
      return false;
    }
    change.question = since.length ? "since" : "finished";
  } else {
    change.follows = aheadOf(change, session).findLast(takesTurn)?.id ?? null;
    const mayMove = isAppended(change) && !change.ownDealer && !change.declares && alike(change, session.next, ["lineup"]);
    if (mayMove) change.dealer = session.next.dealer;
  }
  return true;
}

// The deal that an insertion was to precede has gone: it goes before the next, if that is known.
function placeInstead(state, change) {
  const later = change.before in state.standIns ? turnsSince(change.before, state.session.deals, state) : [];
  change.before = later[0]?.id;
}

function noteOverwritten(state) {
  for (const [id, mine] of Object.entries(state.corrected)) {
    const stored = state.session.deals.find((row) => row.id === id);
    if (stored && sameContent(mine, stored)) continue;
    delete state.corrected[id];
    if (stored && !state.changes.some((change) => change.id === id)) tell(state, { kind: "overwritten", mine, id });
  }
}
