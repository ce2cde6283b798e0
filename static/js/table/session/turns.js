// Who deals and plays, and when the session ends, as in games/ledger/turns.py and rotation.py.
// A `sheet` here needs only {rules, table, deals, chosen, end}.
import { afterLastDealer, lineupFor } from "./table.js";

/** The deals that took a turn. */
export const turnsOf = (deals) => deals.filter(({ deal }) => !deal.manual);

/** The id that the next deal names as the one that it follows. */
export const lastTurnId = (deals) => turnsOf(deals).at(-1)?.id ?? null;

const ifSeated = (table, player) => (table.seating.includes(player) ? player : null);

/** The next dealer, if they were picked by hand. */
const chosenDealer = ({ chosen, table, deals }) =>
  chosen?.follows === lastTurnId(deals) ? ifSeated(table, chosen.dealer) : null;

/** The turn of a deal inserted at this number, or of the next deal. */
export function turnAt(sheet, number, game) {
  const { rules, deals } = sheet;
  const table = deals[number - 1]?.table ?? sheet.table;
  const earlier = turnsOf(deals.slice(0, number - 1));
  let chosen = null;
  if (number > deals.length) {
    chosen = chosenDealer(sheet);
  } else if (!earlier.length) {
    // A new first deal keeps the first dealer.
    chosen = ifSeated(table, turnsOf(deals)[0]?.dealer ?? chosenDealer(sheet));
  }
  const dealer = game.nextDealer(rules, table, earlier, chosen) ?? afterLastDealer(table, earlier);
  return { number, dealer, lineup: lineupFor(table, dealer), table };
}

/** Before the end that the rules or the table have set, or null if no number of deals is set. */
export function dealsLeft(sheet, game) {
  const { rules, table, end } = sheet;
  const past = turnsOf(sheet.deals);
  const left = [];
  if (game.dealsLeft) left.push(game.dealsLeft(rules, table, past));
  if (end.deals) left.push(end.deals - past.filter(({ deal }) => !game.isPassed?.(deal)).length);
  if (end.rounds) left.push(end.rounds * table.seating.length - turnsDealt(sheet, past, game));
  return left.length ? Math.max(0, Math.min(...left)) : null;
}

/** How many times the deal has passed on, each whole round counted at the present size. */
function turnsDealt(sheet, past, game) {
  let rounds = 0;
  let dealt = []; // in the round under way
  let seated = sheet.table.seating;

  function closeRoundIfFull() {
    if (dealt.length < seated.length) return;
    rounds += 1;
    dealt = [];
  }

  // A round loses the deal of someone who leaves, unless another takes their seat.
  function changeSeats({ seating }) {
    const gone = dealt.filter((player) => seated.includes(player) && !seating.includes(player));
    for (const player of gone.slice(0, Math.max(0, seated.length - seating.length))) {
      dealt.splice(dealt.indexOf(player), 1);
    }
    seated = seating;
    closeRoundIfFull();
  }

  for (const played of past) {
    if (game.keepsTheDeal?.(sheet.rules, played.table, played)) continue;
    changeSeats(played.table);
    dealt.push(played.dealer);
    closeRoundIfFull();
  }
  changeSeats(sheet.table);
  return rounds * seated.length + dealt.length;
}

/** Not if the facts follow from the dealer's seat, or if another player would sit out. */
const canMove = (row, dealer, game) =>
  !game.completed && [dealer, row.dealer].every((player) => row.lineup.includes(player));

/** Who deals a removed deal that comes back at this number, after the dealers around it may have moved. */
export function dealerOnReturn(sheet, row, number, game) {
  const [following] = turnsOf(sheet.deals.slice(number - 1));
  if (row.deal.manual || following?.dealer === row.dealer) return row.dealer;
  const { dealer } = turnAt(sheet, number, game);
  return canMove(row, dealer, game) ? dealer : row.dealer;
}

/**
 * How the dealers after `changed` follow the rotation, once it is inserted in the sheet or removed
 * from it at `index`. `before` holds the deals as they were. Each move is [id, from, to].
 */
export function redeal(sheet, before, changed, index, game) {
  const result = { moves: [], inDoubt: false };
  if (changed.deal.manual) return result;
  const dealerOf = ({ table }, earlier, chosen) =>
    game.nextDealer(sheet.rules, table, earlier, ifSeated(table, chosen));
  const byHand = turnsOf(before).filter(
    (row, at, past) => at > 0 && row.dealer !== dealerOf(row, past.slice(0, at)),
  );
  const earlier = turnsOf(sheet.deals.slice(0, changed.removed ? index : index + 1));
  const later = turnsOf(sheet.deals).slice(earlier.length);
  // The deal after a removed one takes over its dealer, who may have been chosen by hand.
  let heir = changed.removed ? changed.dealer : null;
  if (byHand.includes(later[0])) {
    result.isMended = later[0].dealer === dealerOf(later[0], earlier);
    // A deal that comes back takes its dealer back from the one that had taken them over.
    if (!changed.removed && later[0].dealer === changed.dealer) byHand.splice(byHand.indexOf(later[0]), 1);
  }

  for (const [at, row] of later.entries()) {
    const dealer = dealerOf(row, earlier, heir) ?? row.dealer;
    if (byHand.includes(row) || dealer === row.dealer) break;
    if (!canMove(row, dealer, game)) {
      const settled = later.slice(at).some((other) => byHand.includes(other));
      result.inDoubt = !settled && chosenDealer(sheet) === null;
      break;
    }
    result.moves.push([row.id, row.dealer, dealer]);
    earlier.push({ ...row, dealer });
    heir = null;
  }
  return result;
}
