// The sheet as it will be once the server has taken the changes that wait on this phone.
// `game` is a games/KEY/scoring.js. A test holds all this equal to what games/services/ stores.
import { lineupFor } from "./table.js";
import { dealsLeft, redeal, turnAt, turnsOf } from "./turns.js";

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
  const sheet = {
    rules,
    table,
    players,
    end,
    deals: session.deals.map((row) => ({ ...row, table: tableOf(row.number), waiting: false })),
    finished: Boolean(session.finished),
    chosen: turns.chosen,
    inDoubt: turns.in_doubt,
    removed: {},
  };
  for (const change of queue) {
    const wasComplete = isComplete(sheet, game);
    CHANGES[change.kind]?.(sheet, change, game);
    // The last deal ends the game, and taking it back resumes it.
    if (isComplete(sheet, game) !== wasComplete) sheet.finished = !wasComplete;
  }
  return summary(sheet, game);
}

const indexOf = (sheet, id) => sheet.deals.findIndex((row) => row.id === id);

function scored(sheet, { deal, dealer, lineup, note }, game) {
  if (game.completed && !deal.manual) deal = game.completed(deal, Math.max(0, lineup.indexOf(dealer)));
  // The server keeps a note on one line.
  note = (note ?? "").trim().replace(/\s+/g, " ");
  return { deal, dealer, lineup, note, scores: game.score(deal, sheet.rules, lineup.length) };
}

/** Inserts a row at `index`, or removes the one that is there. */
function splice(sheet, index, row, redeals, game) {
  const before = [...sheet.deals];
  const [removed] = row ? sheet.deals.splice(index, 0, row) : sheet.deals.splice(index, 1);
  if (redeals && redeal(sheet, before, row ?? removed, index, game)) sheet.inDoubt = true;
}

const CHANGES = {
  add(sheet, change, game) {
    // It has arrived, and only the reply is missing.
    if (indexOf(sheet, change.id) >= 0) return;
    const following = indexOf(sheet, change.before);
    const index = following < 0 ? sheet.deals.length : following;
    const { table, ...turn } = turnAt(sheet, index + 1, game);
    const dealer = change.dealer ?? turn.dealer;
    const content = scored(sheet, { ...change, dealer, lineup: change.lineup ?? lineupFor(table, dealer) }, game);
    splice(sheet, index, { id: change.id, version: 1, ...content, table, waiting: true }, change.redeal, game);
    if (following < 0 && !change.deal.manual) sheet.inDoubt = false;
    if (change.reopen) sheet.finished = false;
  },

  correct(sheet, change, game) {
    const row = sheet.deals[indexOf(sheet, change.id)];
    if (!row) return;
    const content = scored(sheet, { ...row, ...change }, game);
    const differs = ["deal", "dealer", "lineup", "note"].some((key) => !same(row[key], content[key]));
    if (differs) Object.assign(row, content, { version: row.version + 1, waiting: true });
  },

  remove(sheet, change, game) {
    const index = indexOf(sheet, change.id);
    if (index < 0) return;
    const row = sheet.deals[index];
    sheet.removed[row.id] = { ...row, number: index + 1, version: row.version + 1 };
    splice(sheet, index, null, change.redeal, game);
  },

  /** `was` is the row as it stood, for a deal that the session's document has already lost. */
  restore(sheet, { id, was }, game) {
    const row = sheet.removed[id] ?? (was && { ...was, version: was.version + 1 });
    if (!row || indexOf(sheet, id) >= 0) return;
    sheet.inDoubt = false;
    const index = Math.min(row.number - 1, sheet.deals.length);
    const doubt = sheet.inDoubt;
    splice(sheet, index, { ...row, version: row.version + 1, waiting: true }, true, game);
    sheet.inDoubt = doubt;
  },

  dealer(sheet, { player }, game) {
    const past = turnsOf(sheet.deals);
    if (player === turnAt(sheet, sheet.deals.length + 1, game).dealer && !sheet.inDoubt) return;
    const isNext = player === game.nextDealer(sheet.rules, sheet.table, past, null);
    sheet.chosen = isNext ? null : { dealer: player, follows: past.at(-1)?.id ?? null };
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
    running.push(running.at(-1).map((total, player) => total + (scores?.[lineup.indexOf(player)] ?? 0)));
  }
  return running;
}

function isComplete(sheet, game) {
  const { score } = sheet.end;
  const hasReached = (total) => (score > 0 ? total >= score : total <= score);
  return dealsLeft(sheet, game) === 0 || Boolean(score && runningTotals(sheet).at(-1).some(hasReached));
}

function summary(sheet, game) {
  const { rules, table, players, deals, finished } = sheet;
  deals.forEach((row, index) => (row.number = index + 1));
  const past = turnsOf(deals);
  const running = runningTotals(sheet);
  const totals = running.at(-1);
  // Whoever left without a deal has no column, and ranks last.
  const hasLeft = (player) => !table.seating.includes(player) && deals.some((row) => row.lineup.includes(player));
  const columns = [...table.seating, ...[...players.keys()].filter(hasLeft)];
  const sign = game.lowestWins?.(rules) ? -1 : 1;
  const ranks = totals.map(
    (total, player) => 1 + columns.filter((one) => !columns.includes(player) || sign * totals[one] > sign * total).length,
  );
  const dealers = table.seating.filter((player) => game.nextDealer(rules, table, past, player) === player);
  return {
    ...sheet,
    past,
    follows: past.at(-1)?.id ?? null,
    running,
    totals,
    ranks,
    columns,
    winners: [...players.keys()].filter((player) => ranks[player] === 1),
    next: turnAt(sheet, deals.length + 1, game),
    dealers,
    askDealer: Boolean(sheet.inDoubt) && !finished && dealers.length > 1,
    dealsLeft: dealsLeft(sheet, game),
    playedOut: !dealers.length,
  };
}
