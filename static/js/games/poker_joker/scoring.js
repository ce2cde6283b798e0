// Poker Joker's scores. games/rules/poker_joker/ is the authority, and a test holds the two equal.
import { between, bySeat, scorer, sum } from "../../table/session/table.js";

export { nextDealer } from "../../table/session/table.js";

const NONE = { paire: 0, brelan: 0, carre: 0, quinte: 0, rangee: 0 };
const IN_COLUMN = { 2: "paire", 3: "brelan", 4: "carre" };

const longestRun = (cards) => Math.max(...cards.split("0").map((run) => run.length));

/** How many of each combination a grid holds. */
export function combinations(grid, adjacent) {
  const columns = bySeat(8, (column) => grid.map((row) => row[column]).join(""));
  const made = [
    ...columns.map((cards) => IN_COLUMN[longestRun(adjacent ? cards : cards.replaceAll("0", ""))]),
    ...grid.map(longestRun).map((run) => run >= 5 && (run === 8 ? "rangee" : "quinte")),
  ];
  const counts = { ...NONE };
  for (const name of made) if (name) counts[name] += 1;
  return counts;
}

function countsOf({ grid, combinations: typed }, rules) {
  if (!grid === !typed) return null;
  if (grid) return /^([01]{8},){4}$/.test(`${grid},`) && combinations(grid, rules.adjacent);
  const counts = { ...NONE, ...typed };
  const { paire, brelan, carre, quinte, rangee } = counts;
  const fits = paire + brelan + carre <= 8 && quinte + rangee <= 4;
  return fits && Object.values(counts).every((count) => between(count, 0, 8)) && counts;
}

export const score = scorer(2, 2, ({ hands = [] }, rules) => {
  const counts = hands.map((hand) => countsOf(hand, rules));
  const worth = (hand) => sum(Object.keys(NONE).map((name) => hand[name] * rules.points[name]));
  return counts.length === 2 && counts.every(Boolean) && counts.map(worth);
});
