// What a scorer can do. Each action joins the queue, and offers Undo.
import { say } from "../../games/reading.js";
import { contentOf } from "../queue/runs.js";
import { showToast, words } from "./sheet.js";
import { rowWith, table } from "./table.js";

const push = (change) => table.queue.push(change);

// The deal as this phone shows it. If the server's is different by then, the phone asks.
export const asShown = (row) => ({ ...contentOf(row), id: row.id, number: row.number, version: row.version });

const removal = (row) => ({ kind: "remove", id: row.id, was: asShown(row) });

export function add(change) {
  push({ ...change, kind: "add", declares: Boolean(table.scoring.completed) });
  const row = rowWith(change.id);
  // Otherwise the phone has a question to ask, or the hand is already there.
  if (row && !table.state.changes.some(({ question }) => question)) showToast(say(words.saved, row), () => push(removal(rowWith(row.id) ?? row)));
  else showToast();
}

export function correct(was, change) {
  push({ ...change, kind: "correct", id: was.id, was });
  const row = rowWith(was.id) ?? was;
  const undo = () => push({ kind: "correct", id: was.id, was: asShown(row), ...contentOf(was) });
  showToast(say(words.corrected, row), undo);
}

export function remove(row) {
  push(removal(row));
  showToast(say(words.removed, row), () => push({ kind: "restore", id: row.id, was: asShown(row) }));
}

export function finish() {
  push({ kind: "finish" });
  showToast(words.finished, table.page.canEdit ? reopen : undefined);
  scrollTo(0, 0);
}

export function reopen() {
  push({ kind: "reopen" });
  showToast();
}

export const chooseDealer = (player) => push({ kind: "dealer", player, follows: table.sheet.follows });
