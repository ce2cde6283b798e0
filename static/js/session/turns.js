// Who deals and plays, and when the session ends, as in games/ledger/turns.py and rotation.py.
// A `sheet` here needs only {rules, table, deals, chosen, end}.
import { afterLastDealer, lineupFor } from "./table.js";

/** The deals that took a turn. */
export const turnsOf = (deals) => deals.filter(({ deal }) => !deal.manual);

const seated = (table, player) => (table.seating.includes(player) ? player : null);

/** The next dealer, if they were picked by hand. */
function chosenDealer({ chosen, table, deals }) {
  return chosen?.follows === (turnsOf(deals).at(-1)?.id ?? null) ? seated(table, chosen.dealer) : null;
}

/** The turn of a deal inserted at this number, or of the next deal. */
export function turnAt(sheet, number, game) {
  const { rules, deals } = sheet;
  const table = deals[number - 1]?.table ?? sheet.table;
  const earlier = turnsOf(deals.slice(0, number - 1));
  const first = turnsOf(deals)[0]?.dealer ?? chosenDealer(sheet);
  const chosen = number > deals.length ? chosenDealer(sheet) : earlier.length ? null : seated(table, first);
  const dealer = game.nextDealer(rules, table, earlier, chosen) ?? afterLastDealer(table, earlier);
  return { number, dealer, lineup: lineupFor(table, dealer), table };
}

/** Before the end that the rules or the table have set, or null if that is not a number of deals. */
export function dealsLeft(sheet, game) {
  const { rules, table, end } = sheet;
  const past = turnsOf(sheet.deals);
  const left = Math.min(
    game.dealsLeft?.(rules, table, past) ?? Infinity,
    end.deals ? end.deals - past.filter(({ deal }) => !game.isPassed?.(deal)).length : Infinity,
    end.rounds ? end.rounds * table.seating.length - turnsDealt(sheet, past, game) : Infinity,
  );
  return left === Infinity ? null : Math.max(0, left);
}

/** How many times the deal has passed on, each whole round counted at the present size. */
function turnsDealt({ rules, table: current }, past, game) {
  const steps = past.filter((played) => !game.keepsTheDeal?.(rules, played.table, played));
  let [rounds, dealt, before] = [0, [], current.seating];
  const closeRound = () => dealt.length >= before.length && ([rounds, dealt] = [rounds + 1, []]);
  for (const { table, dealer } of [...steps, { table: current }]) {
    // A round loses the deal of someone who leaves, unless another takes their seat.
    let fewer = before.length - table.seating.length;
    dealt = dealt.filter((player) => !before.includes(player) || table.seating.includes(player) || fewer-- <= 0);
    before = table.seating;
    closeRound();
    if (dealer !== undefined) dealt.push(dealer);
    closeRound();
  }
  return rounds * before.length + dealt.length;
}

/**
 * Moves the dealers after `changed`, which was just inserted in the sheet or removed from it at
 * `index`. `before` holds the deals as they were. Returns whether the next dealer is in doubt.
 */
export function redeal(sheet, before, changed, index, game) {
  if (changed.deal.manual) return false;
  const dealerOf = ({ table }, earlier, chosen) => game.nextDealer(sheet.rules, table, earlier, seated(table, chosen));
  const byHand = turnsOf(before).filter((row, at, past) => at && row.dealer !== dealerOf(row, past.slice(0, at)));
  const inserted = sheet.deals.includes(changed);
  const earlier = turnsOf(sheet.deals.slice(0, index + inserted));
  const later = turnsOf(sheet.deals).slice(earlier.length);
  // The deal after a removed one takes over its dealer, who may have been chosen by hand.
  let heir = inserted ? null : changed.dealer;
  for (const [at, row] of later.entries()) {
    const dealer = dealerOf(row, earlier, heir) ?? row.dealer;
    if (byHand.includes(row) || dealer === row.dealer) break;
    if (game.completed || !row.lineup.includes(dealer) || !row.lineup.includes(row.dealer)) {
      return chosenDealer(sheet) === null && !later.slice(at).some((other) => byHand.includes(other));
    }
    earlier.push(Object.assign(row, { dealer, version: row.version + 1 }));
    heir = null;
  }
  return false;
}
