// Tarot's scores and turns. games/rules/tarot/ is the authority, and a test holds the two equal.
import { between, bySeat, nextDealer as rotate, scorer, sum } from "../../table/session/table.js";

export const TARGETS = [56, 51, 41, 36];
const POIGNEES = ["simple", "double", "triple"];
const SIDES = { attack: 1, defence: -1 };

/** To the nearest step, halves away from zero. */
const rounded = (points, step) =>
  step ? Math.sign(points) * Math.round(Math.abs(points) / step) * step : points;

export const toHolder = (rules) => rules.poignee_to === "holder";
const valueOf = ({ size }, rules) => rules.poignees[POIGNEES.indexOf(size)];

function canScore({ taker, partner, contract, bouts, points, poignees, miseres }, rules, players) {
  const isSeat = (seat) => between(seat, 0, players - 1);
  const timesDeclared = (seat) => miseres.filter((holder) => holder === seat).length;
  return (
    isSeat(taker) &&
    (partner == null || (players === 5 && isSeat(partner))) &&
    rules.contracts[contract] &&
    between(bouts, 0, 3) &&
    typeof points === "number" &&
    between(points * 2, 0, 182) &&
    poignees.length <= 10 &&
    poignees.every(({ size, by }) => POIGNEES.includes(size) && isSeat(by ?? 0)) &&
    (!toHolder(rules) || poignees.every(({ by }) => isSeat(by))) &&
    miseres.every((seat) => rules.misere && isSeat(seat) && timesDeclared(seat) <= 2)
  );
}

/** One share, seen from the attack. */
function shareOf(deal, rules) {
  const { base, multiplier } = rules.contracts[deal.contract];
  const over = deal.points - TARGETS[deal.bouts];
  // A half point goes to the winning side.
  const margin = rounded(Math.ceil(Math.abs(over)), rules.rounding);
  const poignees = toHolder(rules) ? 0 : sum(deal.poignees.map((shown) => valueOf(shown, rules)));
  let share = (over < 0 ? -1 : 1) * ((base + margin) * multiplier + poignees);
  share += (SIDES[deal.petit_au_bout] ?? 0) * rules.petit_au_bout * multiplier;
  const { announced, made, failed, defence } = rules.chelem;
  if (deal.chelem_by === "attack") share += deal.chelem_announced ? announced : made;
  else if (deal.chelem_announced) share -= failed;
  if (deal.chelem_by === "defence") share -= defence;
  return rounded(share, rules.share_rounding);
}

/** Each [seat, sum]: what one player receives from each of the others, apart from the share. */
function personalSums(deal, rules) {
  const isMade = deal.points >= TARGETS[deal.bouts];
  const isWinner = (seat) => [deal.taker, deal.partner].includes(seat) === isMade;
  const poignees = toHolder(rules) ? deal.poignees : [];
  return [
    ...poignees.map((shown) => [shown.by, valueOf(shown, rules) * (isWinner(shown.by) ? 1 : -1)]),
    ...deal.miseres.map((holder) => [holder, rules.misere]),
  ];
}

export const score = scorer(3, 5, (facts, rules, players) => {
  if (facts.passed) return bySeat(players, () => 0);
  const deal = { poignees: [], miseres: [], ...facts };
  if (!canScore(deal, rules, players)) return null;
  const shares = bySeat(players, (seat) => (seat === deal.partner ? 1 : -1));
  shares[deal.taker] = -sum(shares.filter((_, seat) => seat !== deal.taker));
  const share = shareOf(deal, rules);
  const sums = personalSums(deal, rules);
  const apart = (seat) => sum(sums.map(([holder, each]) => each * (holder === seat ? players - 1 : -1)));
  return shares.map((count, seat) => count * share + apart(seat));
});

export const isPassed = (facts) => "passed" in facts;

export const keepsTheDeal = (rules, { seating, playing }, last) =>
  isPassed(last.deal) &&
  seating.includes(last.dealer) &&
  (seating.length > playing || rules.after_passed === "same_dealer");

export function nextDealer(rules, table, past, chosen) {
  const last = past.at(-1);
  const dealsAgain = last && keepsTheDeal(rules, table, last);
  return chosen ?? (dealsAgain ? last.dealer : rotate(rules, table, past));
}
