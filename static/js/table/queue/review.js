// @ts-check
// Holds the whole queue against the session as last seen: what has arrived, what is to be sent, and
// what a person must decide. It changes nothing, so every tab comes to the same result.
import { bySeats, peopleOf, reseat } from "./people.js";
import { contentOf, orderOf, Runs, sameContent, takesTurn } from "./runs.js";
/** @import { Change, Note, Row, Session, Step, Twin } from "./types.js" */

/**
 * The turns among `deals` that came after the one that a form was opened behind.
 * @param {string | null | undefined} follows
 * @param {Row[]} deals
 * @param {{ notes: Record<string, Note> }} state
 */
export function turnsSince(follows, deals, { notes }) {
  const turns = deals.filter(takesTurn);
  const ids = turns.map(({ id }) => id);
  const passed = new Set();
  while (follows && !ids.includes(follows) && !passed.has(follows)) {
    passed.add(follows);
    follows = notes[follows]?.twin ?? notes[follows]?.follows;
  }
  return turns.slice(ids.indexOf(follows ?? "") + 1);
}

/**
 * @param {Session} session
 * @param {Change[]} changes in order
 * @param {Record<string, Note>} remembered
 * @param {boolean} canEdit
 */
export function review(session, changes, remembered, canEdit) {
  const people = peopleOf(session);
  const notes = { ...remembered };
  const runs = new Runs(session.deals, notes);
  const all = changes.map((change) => reseat(change, people, session));
  const arrived = all.filter((change) => hasArrived(change, all, session));
  for (const add of arrived.filter(isAdd)) notes[add.id] = { ...notes[add.id], order: orderOf(add) };
  const waiting = all.filter((change) => !arrived.includes(change));

  // The organiser sees all that comes too late, so there is nothing to ask here.
  const isClosed = Boolean(session.sync.closed) && !canEdit;
  const mayBeLate = isClosed || (session.finished && !canEdit) || waiting.some(({ strangers }) => strangers.length);
  const late = mayBeLate ? withOrganiser(session) : [];
  const kept = waiting.filter(isAdd).map((add) => historyOf(add, waiting, runs)).filter((one) => !isTakenBack(one));
  const others = late.filter(({ id }) => !waiting.some((change) => change.id === id));
  const resent = kept.map(([add]) => add).filter(({ theirs }) => theirs);
  runs.match(kept.map((history) => history.filter(({ deal }) => deal).map((one) => bySeats(one, session))), [...others, ...resent]);
  /** @type {Twin[]} */
  const twins = kept.flatMap(([mine]) => (notes[mine.id]?.twin ? [{ mine, id: runs.resolve(mine.id) }] : []));

  const rest = waiting.filter((change) => !twins.some(({ mine }) => mine === change));
  const histories = rest.filter(({ id }) => id).map((change) => historyOf(change, rest, runs));
  const firsts = histories.filter((history, at) => !histories.slice(0, at).some(([one]) => one === history[0]));
  const steps = [
    ...firsts.flatMap((history) => fold(history, session, runs)),
    ...tableSteps(rest, session, runs),
    ...rest.filter(({ kind }) => kind === "late"),
  ];
  steps.sort((one, other) => one.order - other.order);
  const adds = steps.filter(isAdd);
  const rivals = new Set(adds.filter(takesTurn).flatMap((add) => runs.rivals(add)));
  for (const add of adds) add.before = runs.place(add);
  noteStandIns(rest, steps, runs);

  const question = isClosed ? undefined : firstQuestion(steps, rivals, session, runs);
  for (const step of steps) step.question = question?.steps.includes(step) ? question.kind : undefined;
  const players = people.map(({ name }, index) => session.players[index] ?? { name });
  return { session: { ...session, players }, people, changes: steps, arrived, twins, rivals, rows: runs.rows, notes };
}

/** @param {Session} session */
const withOrganiser = ({ sync }) => sync.late.filter(({ removed, decided }) => !removed && !decided);

/** @param {Change} change */
export const isAdd = (change) => change.kind === "add";

/**
 * Changes to one deal go out in order, so one that has arrived speaks for those before it.
 * @param {Step} change
 * @param {Step[]} all
 * @param {Session} session
 */
function hasArrived(change, all, { deals, sync }) {
  if (isAdd(change)) return change.id in sync.removed || deals.some(({ id }) => id === change.id);
  const later = all.slice(all.indexOf(change)).filter((one) => one === change || (one.id && one.id === change.id));
  return later.some(({ key }) => sync.keys.includes(key));
}

/** @type {(change: Step, changes: Step[], runs: Runs) => Step[]} */
const historyOf = (change, changes, runs) => changes.filter(({ id }) => runs.resolve(id) === runs.resolve(change.id));

/** @param {Step[]} history */
const isTakenBack = (history) => history.filter(({ kind }) => kind !== "correct").at(-1)?.kind === "remove";

/**
 * The fewest steps that do what a person did to one deal. A step's `question` is only proposed here.
 * @param {Step[]} history
 * @param {Session} session
 * @param {Runs} runs
 * @returns {Step[]}
 */
function fold(history, session, runs) {
  const { deals, sync } = session;
  const [first] = history;
  const last = history[history.length - 1];
  const id = runs.resolve(first.id);
  const stored = deals.find((row) => row.id === id);
  const shared = { id, keys: history.map(({ key }) => key), refusal: last.refusal };
  /** @type {(kind: string) => Step | undefined} */
  const lastOf = (kind) => history.filter((change) => change.kind === kind).at(-1);
  const correction = lastOf("correct");
  const isGone = isTakenBack(history);

  if (!stored && !(id in sync.removed)) {
    if (isGone) return withOrganiser(session).some((row) => row.id === id) ? [{ ...last, ...shared }] : [];
    return [newDeal(history, shared)];
  }
  if (!stored && isGone) return [];
  const restore = !stored && lastOf("restore");
  const known = history.flatMap((change) => [change.was, change.over, change]).filter((row) => row?.deal);
  const hasChanged = stored && !known.some((row) => row && sameContent(row, stored));
  const question = (hasChanged && "changed") || (!stored && !restore && "removed") || undefined;
  /** @type {Step[]} */
  const steps = restore ? [{ ...restore, order: first.order }] : [];
  if (correction) {
    const ownDealer = history.some(({ kind, dealer, was }) => kind === "correct" && dealer !== was.dealer);
    const isSo = stored && sameContent(correction, stored) && !(ownDealer && correction.dealer !== stored.dealer);
    if (!isSo) steps.push({ ...correction, dealer: ownDealer ? correction.dealer : (stored ?? first.was).dealer, ownDealer });
  }
  if (isGone) steps.push(/** @type {Step} */ (lastOf("remove")));
  // With someone else's version in the way, only the removal is worth asking about.
  return steps.slice(isGone && question ? -1 : 0).map((step) => ({ ...step, ...shared, question }));
}

/**
 * A deal that the server has never had, as last corrected. One that was entered here begins with its
 * addition. Any other is known only as it `was`.
 * @param {Step[]} history
 * @param {Pick<Step, "id" | "keys" | "refusal">} shared
 * @returns {Step}
 */
function newDeal(history, shared) {
  const [first] = history;
  const entered = isAdd(first) ? first : { ...first, ...contentOf(first.was), ownDealer: true };
  const latest = history.filter(({ deal }) => deal).at(-1) ?? entered;
  const { scores, accepted, strangers, named, people } = latest;
  const ownDealer = entered.ownDealer || history.some(({ deal, was, dealer }) => deal && was && dealer !== was.dealer);
  const content = { ...contentOf(latest), scores, accepted, strangers, named, people, ownDealer };
  return { ...entered, ...content, ...shared, kind: "add" };
}

/**
 * Choices of dealer, ends and reopenings, but for an end that was taken back or that has come anyway.
 * @param {Step[]} changes
 * @param {Session} session
 * @param {Runs} runs
 */
function tableSteps(changes, session, runs) {
  const ends = changes.filter(({ kind }) => kind === "finish" || kind === "reopen");
  const isTakenBack = (/** @type {number} */ at) => ends[at]?.kind === "finish" && at < ends.length - 1;
  const standing = ends.filter((_, at) => !isTakenBack(at) && !(isTakenBack(at - 1) && ends[at].kind === "reopen"));
  const isOver = session.finished && !changes.some(({ kind, id }) => id || kind === "reopen");
  const dealers = changes.filter(({ kind, player }) => kind === "dealer" && session.seating.includes(player ?? -1));
  const choices = dealers.map((change) => ({ ...change, follows: change.follows && runs.resolve(change.follows) }));
  return [...(isOver ? [] : standing), ...choices];
}

/**
 * A form that was opened behind a deal which has since been taken back follows the turn before it.
 * @param {Step[]} changes
 * @param {Step[]} steps
 * @param {Runs} runs
 */
function noteStandIns(changes, steps, { rows, notes }) {
  for (const { id, follows } of changes.filter(isAdd)) notes[id] = { follows, ...notes[id] };
  const turns = rows.filter(takesTurn);
  for (const { id } of steps.filter(({ kind }) => kind === "remove")) {
    notes[id] = { ...notes[id], follows: turns[turns.findIndex((row) => row.id === id) - 1]?.id };
  }
}

/**
 * One question at a time, because each answer can settle the next.
 * @param {Step[]} steps
 * @param {Set<Row>} rivals
 * @param {Session} session
 * @param {Runs} runs
 */
function firstQuestion(steps, rivals, session, runs) {
  const adds = steps.filter(isAdd);
  const isAsked = (/** @type {Step} */ step) => step.lost || step.skipped;
  const lastTurn = runs.rows.filter(takesTurn).at(-1);
  const finish = steps.filter(({ kind }) => kind === "finish" || kind === "reopen").at(-1);
  const wentOn = finish?.kind === "finish" && !session.finished && lastTurn && !runs.knows(finish, lastTurn);
  const edit = steps.find((step) => !isAdd(step) && (step.lost || step.question));
  /** @type {[string, Step[]][]} */
  const questions = [
    ["lost", adds.some(({ lost }) => lost) ? adds : []],
    ["people", steps.filter(({ strangers, named }) => strangers.length && !named)],
    ["merge", rivals.size || adds.some(isAsked) ? adds : []],
    [edit?.question ?? "lostEdit", edit ? [edit] : []],
    ["finished", session.finished && adds.some(({ refusal }) => refusal?.code === "session_finished") ? adds : []],
    ["wentOn", wentOn ? [finish] : []],
  ];
  const [kind, asked] = questions.find(([, asked]) => asked.length) ?? [];
  // Someone has reopened the session, so the deal can simply go again.
  for (const add of adds) if (add.refusal?.code === "session_finished") add.refusal = undefined;
  return asked && { kind, steps: asked };
}
