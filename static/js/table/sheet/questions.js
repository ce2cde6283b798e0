// What the phone has to ask or tell the player, one card at a time, with its buttons in reach.
import { byId, element } from "../../web/elements.js";
import { say } from "../../games/reading.js";
import { needsPlayer } from "../queue/queue.js";
import { sinceOf } from "../queue/review.js";
import { storage } from "../queue/storage.js";
import { briefOf, refill } from "./drawing.js";
import { openForm } from "./editor.js";
import { showToast, signalState, words } from "./sheet.js";
import { rowWith, table } from "./table.js";

const text = words.questions;
const numbered = (row) => row && briefOf(row, say(words.deal, row));
const mine = (change) => change.deal && briefOf(change, text.yours);
const reasonOf = ({ message, status }) => message || say(text.serverError, { status });

// Each gives a sentence, what to show under it, and the answers, the likeliest last.
const CARDS = {
  since(change, state) {
    const since = sinceOf(change, state);
    const sentence = say(since.length > 1 ? text.sinceMany : text.since, since[0]);
    const here = (count) =>
      element("button", { type: "button", class: "quiet", value: "after", "data-count": count }, words.answers.here);
    const theirs = since.flatMap((row, count) => [count > 0 && here(count), numbered(row)]);
    return [sentence, [mine(change), ...theirs], ["before", "sameHand", "after"]];
  },
  finished: (change) => [text.finished, [mine(change)], ["drop", table.page.canEdit && "reopen"]],
  changed(change, state, stored) {
    const isRemoval = change.kind === "remove";
    return [say(text.changed, stored), [numbered(stored), mine(change)], ["keep", isRemoval ? "remove" : "replace"]];
  },
  removed: (change) => [say(text.removed, change.was), [mine(change)], ["drop", "restore"]],
  refused: (change) => [
    `${text.refused} ${reasonOf(change.refusal)}`,
    [mine(change)],
    ["drop", "retry", change.deal && rowWith(change.id) && "correct"],
  ],
  "same-hand": (notice, state, stored) => [
    say(text.sameHand, stored ?? { number: "" }),
    [numbered(stored)],
    ["addTwin", "ok"],
  ],
  overwritten: (notice, state, stored) => [
    say(text.overwritten, stored ?? { number: "" }),
    [numbered(stored), mine(notice.mine)],
    ["putBack", "ok"],
  ],
  warned: (notice, state, stored) => [notice.message, [numbered(stored)], [stored && "correct", "ok"]],
  held: (notice) => [notice.message, [mine(notice.mine)], ["ok"]],
  unstarted({ refusal, table: asked }) {
    const input = { id: "new-names", value: asked?.players.join(", "), "aria-label": text.names };
    return [`${text.unstarted} ${reasonOf(refusal)}`, [asked && element("input", input)], ["leave", "start"]];
  },
};

// Answers that are worded differently, and do the same.
const SAME_AS = { sameHand: "drop", keep: "drop", reopen: "after", remove: "replace", restore: "replace" };

function first({ start, changes, notices }) {
  const change = changes.find(({ question }) => question) ?? changes.find(needsPlayer);
  if (start?.refusal) return [start, "unstarted"];
  if (notices.length) return [notices[0], notices[0].kind];
  return [change, change?.question ?? "refused"];
}

export function drawQuestion() {
  const { state } = table;
  const [subject, kind] = first(state);
  if (!subject) {
    const isAtRisk = !storage.isLasting() && (state.changes.length || state.start) && signalState() !== "live";
    const warning = isAtRisk ? words.notKept : state.delay;
    return refill("question", [warning && element("p", { class: "notice warning" }, warning)]);
  }
  const stored = state.session.deals.find(({ id }) => id === subject.id);
  const [sentence, shown, answers] = CARDS[kind](subject, state, stored);
  const buttonOf = (answer) => {
    const attributes = { type: "button", value: answer, class: answer === answers.at(-1) && "primary" };
    return element("button", attributes, words.answers[answer]);
  };
  const card = element(
    "section",
    // A new id makes a new card, which ignores the second half of a double tap.
    { id: `asking-${subject.key}-${kind}`, class: "question", "data-kind": kind },
    element("p", { class: "notice warning" }, sentence),
    element("div", { class: "versions", tabindex: 0 }, shown),
    element("div", { class: "actions" }, answers.filter(Boolean).map(buttonOf)),
  );
  // "Deal 2 saved" would contradict the question.
  if (subject.question && !byId(card.id)) showToast();
  refill("question", [card]);
}

function startAgain({ start }) {
  delete start.refusal;
  if (!start.table) return;
  const names = byId("new-names").value.split(",").map((name) => name.trim());
  // The deals already entered need every seat.
  start.table.players = start.table.players.map((name, seat) => names[seat] ?? name);
}

byId("question").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  const { queue } = table;
  const [{ key, id, refusal }] = first(table.state);
  const answer = SAME_AS[target.value] ?? target.value;
  if (answer === "drop") showToast(words.dropped, queue.drop(key));
  else if (answer === "start") queue.update(startAgain);
  else if (answer === "leave") document.dispatchEvent(new Event("sheet:abandon"));
  else if (answer !== "correct" || !refusal) queue.answer(key, answer, target.dataset.count);
  if (answer === "correct") openForm(`correct=${id}`);
});
