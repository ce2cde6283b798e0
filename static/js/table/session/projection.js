// The sheet as it will be once the server has taken the changes that wait on this phone.
// `game` is a games/KEY/scoring.js. A test holds all this equal to what games/services/ stores.
import { missedPoints } from "./ranking.js";
import { lineupFor } from "./table.js";
import { dealerOnReturn, dealsLeft, lastTurnId, redeal, turnAt, turnsOf } from "./turns.js";

export { lineupFor, turnAt };

/** Whether two JSON values are equal, whatever the order of their keys. */
export function same(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** `session` is the API's document, and `queue` holds changes as the API takes them. */
export function project(session, queue, game) {
  const { rules, seating, playing, players, end = {}, turns = {} } = session;
  const table = { seating, playing };
  const tableOf = (number) => turns.tables?.find(({ until }) => until >= number) ?? table;
  const rows = session.deals.map((row) => ({ ...row, table: tableOf(row.number), waiting: false }));
  const sheet = {
    rules,
    table,
    players,
    end,
    rows, // with those that the queue removes, which keep their place
    deals: [...rows],
    finished: Boolean(session.finished),
    chosen: turns.chosen,
    inDoubt: Boolean(turns.in_doubt),
  };
  for (const change of queue) {
    const wasComplete = isComplete(sheet, game);
    CHANGES[change.kind]?.(sheet, change, game);
    // The last deal ends the game, and taking it back resumes it.
    if (isComplete(sheet, game) !== wasComplete) sheet.finished = !wasComplete;
  }
  return summary(sheet, game);
}

const find = (rows, id) => rows.find((row) => row.id === id);

/** The one way to a deal's scores, which are null if it cannot be scored. It completes the facts first. */
export function scored(sheet, { deal, dealer, lineup, note }, game) {
  const dealerSeat = Math.max(0, lineup.indexOf(dealer));
  if (game.completed && !deal.manual) deal = game.completed(deal, dealerSeat);
  // The server keeps a note on one line.
  note = (note ?? "").trim().replace(/\s+/g, " ");
  return { deal, dealer, lineup, note, scores: game.score(deal, sheet.rules, lineup.length) };
}

/** Puts a row that is still hidden before `following`, or else at the end. */
function place(sheet, row, following) {
  sheet.rows.splice(following ? sheet.rows.indexOf(following) : sheet.rows.length, 0, row);
}

/** Shows or hides a row. With `redeals`, the later dealers follow the rotation. */
function setRemoved(sheet, row, removed, redeals, game) {
  const { deals: before, inDoubt: wasInDoubt } = sheet;
  Object.assign(row, { removed, version: row.version + 1, waiting: true });
  sheet.deals = sheet.rows.filter((other) => !other.removed);
  const index = (removed ? before : sheet.deals).indexOf(row);
  const { moves = [], inDoubt, isMended } = redeals ? redeal(sheet, before, row, index, game) : {};
  moveDealers(sheet, moves);
  sheet.inDoubt = Boolean(inDoubt || (wasInDoubt && !isMended));
  row.number = index + 1;
  // While no other deal changes, this can be undone exactly.
  sheet.lastMove = { row, moves, wasInDoubt, inDoubt: sheet.inDoubt };
}

function moveDealers(sheet, moves) {
  for (const [id, , to] of moves) {
    const row = find(sheet.deals, id);
    Object.assign(row, { dealer: to, version: row.version + 1 });
  }
}

const CHANGES = {
  add(sheet, change, game) {
    // It has arrived, and only the reply is missing.
    if (find(sheet.rows, change.id)) return;
    const following = find(sheet.rows, change.before);
    const earlier = following ? sheet.rows.slice(0, sheet.rows.indexOf(following)) : sheet.rows;
    const turn = turnAt(sheet, earlier.filter((row) => !row.removed).length + 1, game);
    const dealer = change.dealer ?? turn.dealer;
    const lineup = change.lineup ?? lineupFor(turn.table, dealer);
    const content = scored(sheet, { ...change, dealer, lineup }, game);
    const ahead = change.earlierTable && sheet.deals[turn.number - 2];
    const row = { id: change.id, version: 0, ...content, table: (ahead || following || turn).table };
    place(sheet, row, following);
    setRemoved(sheet, row, false, change.redeal, game);
    if (!following && !change.deal.manual) sheet.inDoubt = false;
    if (change.reopen) sheet.finished = false;
  },

  correct(sheet, change, game) {
    const row = find(sheet.deals, change.id);
    if (!row) return;
    const content = scored(sheet, { ...row, ...change }, game);
    if (["deal", "dealer", "lineup", "note"].some((key) => !same(row[key], content[key]))) {
      Object.assign(row, content, { version: row.version + 1, waiting: true });
      sheet.lastMove = null;
    }
  },

  remove(sheet, change, game) {
    const row = find(sheet.deals, change.id);
    if (row) setRemoved(sheet, row, true, change.redeal, game);
  },

  /** `was` is the row as it stood on the sheet, for a deal that the document has already lost. */
  restore(sheet, { id, was }, game) {
    let row = find(sheet.rows, id);
    if (!row && was) {
      row = { ...was, removed: true, version: was.version + 1, table: sheet.deals[was.number - 1]?.table ?? sheet.table };
      place(sheet, row, sheet.deals[was.number - 1]);
    }
    if (!row?.removed) return;
    const { lastMove, inDoubt } = sheet;
    if (lastMove?.row !== row) {
      const number = sheet.rows.slice(0, sheet.rows.indexOf(row)).filter(({ removed }) => !removed).length + 1;
      row.dealer = dealerOnReturn(sheet, row, number, game);
      return setRemoved(sheet, row, false, true, game);
    }
    setRemoved(sheet, row, false, false, game);
    moveDealers(sheet, lastMove.moves.map(([moved, from, to]) => [moved, to, from]));
    sheet.inDoubt = lastMove.wasInDoubt === lastMove.inDoubt ? inDoubt : lastMove.wasInDoubt;
  },

  dealer(sheet, { player }, game) {
    const { rules, table, deals } = sheet;
    if (player === turnAt(sheet, deals.length + 1, game).dealer && !sheet.inDoubt) return;
    const isNext = player === game.nextDealer(rules, table, turnsOf(deals), null);
    sheet.chosen = isNext ? null : { dealer: player, follows: lastTurnId(deals) };
    sheet.inDoubt = false;
  },

  finish(sheet) {
    sheet.finished = true;
  },

  reopen(sheet) {
    sheet.finished = false;
  },
};

/** Every player's total at the start and after each deal. */
function runningTotals({ players, deals }) {
  const running = [players.map(() => 0)];
  for (const { lineup, scores } of deals) {
    const scoreOf = (player) => scores?.[lineup.indexOf(player)] ?? 0;
    running.push(running.at(-1).map((total, player) => total + scoreOf(player)));
  }
  return running;
}

function isComplete(sheet, game) {
  const { score } = sheet.end;
  const hasReached = (total) => (score > 0 ? total >= score : total <= score);
  if (score && runningTotals(sheet).at(-1).some(hasReached)) return true;
  return dealsLeft(sheet, game) === 0;
}

/** Those at the table in order of play, then those who left after playing. */
function columnsOf({ table, players, deals }) {
  const hasLeft = (player) =>
    !table.seating.includes(player) && deals.some((row) => row.lineup.includes(player));
  return [...table.seating, ...[...players.keys()].filter(hasLeft)];
}

/** Whoever left without a deal has no column, and ranks last. */
function ranksOf(totals, columns, lowestWins) {
  const beats = (one, other) => (lowestWins ? one < other : one > other);
  return totals.map((total, player) => {
    if (!columns.includes(player)) return columns.length + 1;
    return 1 + columns.filter((other) => beats(totals[other], total)).length;
  });
}

function summary(sheet, game) {
  const { rules, table, players, rows, deals, finished } = sheet;
  deals.forEach((row, index) => (row.number = index + 1));
  const past = turnsOf(deals);
  const running = runningTotals(sheet);
  const totals = running.at(-1);
  const columns = columnsOf(sheet);
  const counted = totals.map((total, player) => total + (game.mostlyPenalties ? missedPoints(player, deals) : 0));
  const ranks = ranksOf(counted, columns, game.lowestWins?.(rules));
  const canDeal = (player) => game.nextDealer(rules, table, past, player) === player;
  const dealers = table.seating.filter(canDeal);
  return {
    ...sheet,
    removed: Object.fromEntries(rows.filter((row) => row.removed).map((row) => [row.id, row])),
    past,
    follows: lastTurnId(deals),
    running,
    totals,
    counted,
    ranks,
    columns,
    winners: [...players.keys()].filter((player) => ranks[player] === 1),
    next: turnAt(sheet, deals.length + 1, game),
    dealers,
    askDealer: sheet.inDoubt && !finished && dealers.length > 1,
    dealsLeft: dealsLeft(sheet, game),
    playedOut: !dealers.length,
  };
}
