// What the three games' scorers share. A table is {seating, playing}, as in games/rules/table.py.

const MAX_FREE_SCORE = 1_000_000;

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export const bySeat = (players, valueOf) =>
  Array.from({ length: players }, (_, seat) => valueOf(seat));

export const between = (value, low, high) =>
  Number.isInteger(value) && value >= low && value <= high;

/** A game's `score`, which takes free scores too. It returns null if the deal cannot be scored. */
export const scorer = (fewest, most, scoreDeal) => (facts, rules, players) => {
  if (facts.manual) {
    const fits = facts.manual.every((score) => between(score, -MAX_FREE_SCORE, MAX_FREE_SCORE));
    return fits && facts.manual.length === players ? facts.manual : null;
  }
  const scores = between(players, fewest, most) && scoreDeal(facts, rules, players);
  // Adding 0 turns -0 into 0.
  return scores ? scores.map((score) => score + 0) : null;
};

export const after = ({ seating }, player) =>
  seating[(seating.indexOf(player) + 1) % seating.length];

/** The dealer sits out first, then the seats just before the dealer. */
export function lineupFor({ seating, playing }, dealer) {
  const size = seating.length;
  const dealerSeat = Math.max(0, seating.indexOf(dealer));
  return seating.filter((_, seat) => (dealerSeat - seat + size) % size >= size - playing);
}

/** If that dealer has left, the deal goes on from the seat that they had. */
export function afterLastDealer(table, past) {
  const { dealer } = past.at(-1);
  if (table.seating.includes(dealer)) return after(table, dealer);
  const played = past.filter(({ lineup }) => lineup.includes(dealer)).at(-1);
  const seats = played?.lineup ?? [...table.seating, dealer].sort((a, b) => a - b);
  const onward = [...seats.slice(seats.indexOf(dealer)), ...seats];
  return onward.find((player) => table.seating.includes(player)) ?? table.seating[0];
}

/** The usual rotation. `past` holds the deals that took a turn; `chosen` is a player or null. */
export const nextDealer = (rules, table, past, chosen) =>
  chosen ?? (past.length ? afterLastDealer(table, past) : table.seating[0]);
