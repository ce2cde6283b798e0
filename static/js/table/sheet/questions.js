// @ts-check
// What the phone has to ask or tell the player, one card at a time, with its buttons in reach.
import { byId, element } from "../../web/elements.js";
import { say, signed } from "../../games/reading.js";
import { answer, cardOf, rowsInQuestion } from "../queue/answers.js";
import { takesTurn } from "../queue/runs.js";
import { waitingCount } from "../queue/queue.js";
import { storage } from "../queue/storage.js";
import { briefOf, refill } from "./drawing.js";
import { openForm } from "./editor.js";
import { abandon, saveAsNew } from "./local.js";
import { showToast, signalState, words } from "./sheet.js";
import { rowWith, table } from "./table.js";
/** @import { Card } from "../queue/answers.js" */
/** @import { State } from "../queue/queue.js" */
/** @import { Row, Step } from "../queue/types.js" */

/**
 * A sentence, what to show under it, and the answers. The last answer is the one proposed, so it must
 * be safe for someone who taps it without reading.
 * @typedef {[string, unknown[], (string | false | undefined)[]]} Shown
 */

const text = words.questions;
/** @param {Row} [row] */
const numbered = (row) => row && briefOf(row, say(words.deal, row));
/** @param {Row} [change] */
const mine = (change) => change?.deal && briefOf(change, text.yours);
/** @type {(state: State, id?: string) => Row | undefined} */
const stored = ({ session }, id) => session.deals.find((row) => row.id === id);
/** @param {string[]} names */
const listed = (names) => [...new Set(names)].join(", ");

/**
 * @param {string} value
 * @param {Record<string, string | boolean>} attributes
 */
const button = (value, attributes, label = words.answers[value]) =>
  element("button", { type: "button", value, ...attributes }, label);

/**
 * A deal of the merged sheet. This phone's can be moved, or left out.
 * @param {Row} row
 * @param {Row[]} rows
 * @param {State} state
 */
function mergedRow(row, rows, { changes, twins, rivals }) {
  const add = changes.find(({ id, kind }) => id === row.id && kind === "add");
  const isTwin = twins.some(({ id }) => id === row.id);
  const whose = add ? text.yours : isTwin ? text.both : rivals.has(row) ? text.theirs : text.saved;
  const brief = briefOf(rowWith(row.id) ?? row, whose);
  brief.id = `merged-${row.id}`;
  if (!add) return brief;
  const own = { class: "quiet", "data-deal": row.id };
  /** @type {(value: string, end: Row | undefined, arrow: string) => HTMLElement} */
  const mover = (value, end, arrow) => button(value, { ...own, "aria-label": words.answers[value], disabled: row === end }, arrow);
  const skip = button("skip", own, add.skipped ? words.answers.unskip : words.answers.skip);
  brief.classList.add(add.skipped ? "skipped" : "yours");
  brief.append(element("div", { class: "arranging" }, skip, mover("earlier", rows[0], "↑"), mover("later", rows.at(-1), "↓")));
  return brief;
}

/** @param {State} state */
function mergedSheet(state) {
  const rows = rowsInQuestion(state);
  const { columns, totals } = table.sheet;
  /** @param {number} player */
  const cellOf = (player) =>
    element("li", {}, element("small", {}, table.short[player]), " ", element("b", {}, signed(totals[player])));
  const sums = [element("p", {}, element("b", {}, text.totals)), element("ul", { class: "scores" }, columns.map(cellOf))];
  return [...rows.map((row) => mergedRow(row, rows, state)), element("div", { class: "version sums" }, sums)];
}

/** @param {Step[]} steps */
const confirming = (steps) => (steps.some(({ skipped }) => skipped) ? "confirm" : "countAll");

/** @type {(sentence: string, card: Card, state: State) => Shown} */
function countedOnce(sentence, { notice }, state) {
  const hands = notice?.hands ?? [];
  const rows = hands.map(({ id, mine: row }) => {
    const brief = numbered(stored(state, id)) ?? mine(row);
    if (hands.length > 1) brief.append(button("apart", { class: "quiet", "data-deal": id }));
    return brief;
  });
  return [say(sentence, stored(state, hands[0].id) ?? { number: "…" }), rows, [hands.length === 1 && "apart", "ok"]];
}

/** @type {Record<string, (card: Card, state: State) => Shown>} */
const CARDS = {
  merge({ steps }, state) {
    const count = steps.filter(takesTurn).length;
    const same = count <= state.rivals.size && (count > 1 ? "sameHands" : "same");
    return [text.merge, mergedSheet(state), [same, confirming(steps)]];
  },
  lost: ({ steps }, state) => [text.lost, mergedSheet(state), ["dropAll", confirming(steps)]],
  lostEdit: ({ steps: [step] }) => [text.lostEdit, [numbered(step.was), mine(step)], ["drop", "resend"]],
  people({ steps }) {
    const strangers = steps.flatMap((step) => step.strangers);
    const names = listed(strangers.map(({ name }) => name));
    const others = strangers.every(({ standIn }) => standIn) && listed(strangers.map(({ standIn }) => standIn?.name ?? ""));
    const answers = [others && `seated ${others}`, `named ${names}`];
    return [say(text.people, { names }), steps.map(mine), answers];
  },
  finished: ({ steps }) => [text.finished, steps.map(mine), ["drop", "reopen"]],
  wentOn: (_, { session }) => [text.wentOn, [numbered(session.deals.at(-1))], ["finish", "playOn"]],
  changed({ steps: [step] }, state) {
    const theirs = stored(state, step.id);
    return [say(text.changed, theirs), [numbered(theirs), mine(step)], step.deal ? ["keep", "replace"] : ["remove", "keep"]];
  },
  removed: ({ steps: [step] }) => [say(text.removed, step.was), [mine(step)], ["drop", "restore"]],
  refused: ({ steps: [step] }) => [
    `${text.refused} ${step.refusal?.message}`,
    [mine(step)],
    ["drop", "retry", step.deal && rowWith(step.id) && "correct"],
  ],
  sameHands: (card, state) => countedOnce(card.notice?.hands?.length === 1 ? text.sameHand : text.sameHands, card, state),
  samePenalty: (card, state) => countedOnce(text.samePenalty, card, state),
  overwritten({ notice }, state) {
    const row = stored(state, notice?.id);
    return [say(text.overwritten, row ?? { number: "…" }), [numbered(row), mine(notice?.mine)], [row && "putBack", "ok"]];
  },
  warned({ notice }, state) {
    const row = stored(state, notice?.id);
    return [notice?.message ?? "", [numbered(row)], [row && "correct", "ok"]];
  },
  kept({ notice }) {
    // The sheet has no name for someone who has left the table.
    const steps = notice?.hands?.map((hand) => hand.mine).filter(({ strangers }) => !strangers?.length);
    return [text.kept, steps?.map(mine) ?? [], ["ok"]];
  },
  cutOff: () => [text.cutOff, [], ["leave", "alone", "wait"]],
  unstarted(_, { start: { refusal, table: asked } }) {
    const input = { id: "new-names", value: asked?.players.join(", "), "aria-label": text.names };
    return [`${text.unstarted} ${refusal.message}`, [asked && element("input", input)], ["leave", !asked && "alone", "start"]];
  },
};

/**
 * Answers that are worded differently, and do the same.
 * @type {Record<string, string>}
 */
const SAME_AS = {
  countAll: "confirm",
  sameHands: "same",
  dropAll: "drop",
  keep: "drop",
  playOn: "drop",
  resend: "insist",
  remove: "insist",
  replace: "insist",
  restore: "insist",
};

/**
 * A sheet whose link has ended says so itself. Here the phone is showing its own copy of one.
 * @param {State} state
 * @returns {Card | undefined}
 */
function currentCard(state) {
  const isStranded = signalState() === "local" && state.isCutOff;
  return isStranded ? { kind: "cutOff", key: "link", steps: [] } : cardOf(state);
}

/** @param {State} state */
function warningOf(state) {
  const isUnsent = (waitingCount(state) || state.start) && signalState() !== "live";
  if (isUnsent && !storage.isLasting()) return words.notKept;
  return state.delay ?? (isUnsent && table.sheet.finished && text.comeBack);
}

export function drawQuestion() {
  const { state } = table;
  const card = currentCard(state);
  if (!card) {
    const warning = warningOf(state);
    return refill("question", [warning && element("p", { class: "notice warning" }, warning)]);
  }
  const [sentence, shown, offered] = CARDS[card.kind](card, state);
  const buttons = offered.flatMap((one) => (one ? [one] : [])).map((one, at, all) => {
    // An answer may be followed by the names that it is about.
    const [value, ...names] = one.split(" ");
    const label = say(words.answers[value], { names: names.join(" ") });
    return button(value, { class: at === all.length - 1 && "primary" }, label);
  });
  const section = element(
    "section",
    // A new id makes a new card, which ignores the second half of a double tap.
    { id: `asking-${card.key}-${card.kind}`, class: "question", "data-kind": card.kind },
    element("p", { class: "notice warning" }, sentence),
    element("div", { class: "versions", tabindex: 0 }, shown),
    element("div", { class: "actions" }, buttons),
  );
  // "Deal 2 saved" would contradict the question.
  if (card.steps[0]?.question && !byId(section.id)) showToast();
  refill("question", [section]);
}

// The deals already entered need every seat.
function takeNames() {
  const { start } = table.state;
  const input = document.querySelector("input#new-names");
  if (!(input instanceof HTMLInputElement)) return;
  const names = input.value.split(",").map((name) => name.trim());
  const players = start.table.players.map((/** @type {string} */ name, /** @type {number} */ seat) => names[seat] ?? name);
  table.queue.write("start", { ...start, table: { ...start.table, players } });
}

/**
 * Answers that are about the page rather than the queue.
 * @type {Record<string, (card: Card) => void>}
 */
const ON_PAGE = {
  leave: abandon,
  alone: saveAsNew,
  wait: () => location.assign("/"),
  start() {
    takeNames();
    answer(table.queue, "start");
  },
  correct({ notice, steps }) {
    if (notice) answer(table.queue, "ok");
    openForm(`correct=${(notice ?? steps[0]).id}`);
  },
};

byId("question")?.addEventListener("click", ({ target }) => {
  const card = currentCard(table.state);
  if (!(target instanceof HTMLButtonElement) || !card) return;
  const { value, dataset } = target;
  if (ON_PAGE[value]) return ON_PAGE[value](card);
  // Another tab may have answered this card, and brought up another.
  if (cardOf(table.queue.state)?.key !== card.key) return storage.announce();
  const undo = answer(table.queue, SAME_AS[value] ?? value, dataset.deal);
  if (undo && value !== "playOn") showToast(words.dropped, undo);
});
