// Barbu's scores and turns. games/rules/barbu/ is the authority, and a test holds the two equal.
import { after, between, bySeat, nextDealer as rotate, scorer, sum } from "../../table/session/table.js";

const DOUBLES_OWED = 2;
export const COUNTS = ["tricks", "hearts", "queens"];
export const SEATS = ["ace_of_hearts", "king_of_hearts", "second_last_trick", "last_trick"];
export const KEYS = {
  no_tricks: ["tricks"],
  no_hearts: ["hearts", "ace_of_hearts"],
  no_queens: ["queens"],
  barbu: ["king_of_hearts"],
  last_two: ["second_last_trick", "last_trick"],
  salade: [...COUNTS, ...SEATS],
  domino: ["order"],
  trumps: ["tricks"],
};

const hasDouble = (doubles, by, against) =>
  doubles.some(([a, b]) => a === by && b === against);

/** Whether one seat may double another, given the doubles already made. */
export const canDouble = (contract, declarer, by, against, doubles) =>
  by !== against &&
  (by !== declarer || hasDouble(doubles, against, by)) &&
  (!["domino", "trumps"].includes(contract) || by === declarer || against === declarer);

function canScore(deal, rules, players) {
  const { contract, declarer, doubles } = deal;
  const { points, in_play: inPlay } = rules;
  const isSeat = (seat) => between(seat, 0, players - 1);
  const unneeded = {
    ace_of_hearts: points.ace_of_hearts === points.heart,
    second_last_trick: !points.second_last_trick,
  };
  const isRight = (key) => {
    const value = deal[key];
    if (!KEYS[contract].includes(key)) return value == null;
    if (value == null) return unneeded[key];
    if (SEATS.includes(key)) return isSeat(value);
    if (value.length !== players) return false;
    if (COUNTS.includes(key)) {
      return value.every((count) => between(count, 0, inPlay[key])) && sum(value) === inPlay[key];
    }
    const isOrder = value.every(isSeat) && new Set(value).size === players;
    return isOrder && points.domino.length === players;
  };
  const holdsHonours = (hearts, seat) =>
    hearts >= (seat === deal.ace_of_hearts) + (seat === deal.king_of_hearts);
  const isAllowed = (pair) =>
    rules.doubling && pair.every(isSeat) && canDouble(contract, declarer, ...pair, doubles);
  return (
    rules.contracts.includes(contract) &&
    isSeat(declarer) &&
    [...COUNTS, ...SEATS, "order"].every(isRight) &&
    (deal.hearts ?? []).every(holdsHonours) &&
    new Set(doubles.map(String)).size === doubles.length &&
    doubles.every(isAllowed)
  );
}

function undoubled(deal, { points, sweep }, seat) {
  const trumps = deal.contract === "trumps";
  // A player who took the whole of a part scores it with its sign reversed.
  const counted = (key, each, extra = 0) => {
    const count = deal[key]?.[seat] ?? 0;
    return (count * each + extra) * (sweep && !trumps && count === sum(deal[key] ?? []) ? -1 : 1);
  };
  const taken = (key) => (deal[key] === seat ? points[key] : 0);
  const aceExtra = deal.ace_of_hearts === seat ? points.ace_of_hearts - points.heart : 0;
  return sum([
    counted("tricks", trumps ? points.trump_trick : points.trick),
    counted("hearts", points.heart, aceExtra),
    counted("queens", points.queen),
    taken("king_of_hearts"),
    taken("second_last_trick"),
    taken("last_trick"),
    deal.order ? points.domino[deal.order.indexOf(seat)] : 0,
  ]);
}

export const score = scorer(3, 7, (facts, rules, players) => {
  const deal = { doubles: [], ...facts };
  if (!canScore(deal, rules, players)) return null;
  const plain = bySeat(players, (seat) => undoubled(deal, rules, seat));
  const scores = [...plain];
  // Each double moves the pair's difference once more.
  for (const [by, against] of deal.doubles) {
    scores[by] += plain[by] - plain[against];
    scores[against] += plain[against] - plain[by];
  }
  return scores;
});

export const completed = (facts, dealerSeat) => ({
  ...facts,
  declarer: facts.declarer ?? dealerSeat,
});

export const lowestWins = (rules) => rules.lowest_wins;
export const mostlyPenalties = true;

const declarerOf = ({ lineup, deal }) => lineup[deal.declarer];

const declaredBy = (player, past) => past.filter((played) => declarerOf(played) === player);

const dealsEach = (rules) => rules.rounds ?? rules.contracts.length;

const dealsLeftTo = (player, rules, past) =>
  Math.max(0, dealsEach(rules) - declaredBy(player, past).length);

export const dealsLeft = (rules, table, past) =>
  sum(table.seating.map((player) => dealsLeftTo(player, rules, past)));

/** Skips those who have had all their deals, and is null once everyone has. */
export function nextDealer(rules, table, past, chosen) {
  if (!dealsLeft(rules, table, past)) return null;
  const last = past.at(-1)?.dealer;
  const stays = rules.rotation === "in_a_row" && table.seating.includes(last);
  let player = chosen ?? (stays ? last : rotate(rules, table, past));
  while (!dealsLeftTo(player, rules, past)) player = after(table, player);
  return player;
}

export function contractsLeft(declarer, rules, past) {
  const played = declaredBy(declarer, past).map(({ deal }) => deal.contract);
  return rules.contracts.filter((contract) => !played.includes(contract));
}

/** A [declarer, contract] for each contract that its declarer has played more than once. */
export function repeatedContracts(past) {
  const declared = past.map((played) => [declarerOf(played), played.deal.contract]);
  const keys = declared.map(String);
  const isFirstOfSeveral = (key, at) => keys.indexOf(key) === at && keys.lastIndexOf(key) > at;
  return declared.filter((_, at) => isFirstOfSeveral(keys[at], at));
}

export function doublesOwed(declarer, opponent, rules, past) {
  const doubled = ({ lineup, deal }) =>
    hasDouble(deal.doubles ?? [], lineup.indexOf(opponent), deal.declarer);
  const made = declaredBy(declarer, past).filter(doubled).length;
  return Math.max(0, Math.min(DOUBLES_OWED, dealsEach(rules)) - made);
}

/** The opponents who owe more doubles than the declarer has deals after the coming one. */
export function compulsoryDoubles(declarer, lineup, rules, past) {
  const dealsAfter = Math.max(0, dealsLeftTo(declarer, rules, past) - 1);
  const mustDouble = (player) =>
    player !== declarer && doublesOwed(declarer, player, rules, past) > dealsAfter;
  return rules.doubling ? lineup.filter(mustDouble) : [];
}
