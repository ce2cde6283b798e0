// For each deal of an evening: the turn that the phone expects, and the scores that it gives.
import { scored } from "../../static/js/table/session/projection.js";
import { turnAt } from "../../static/js/table/session/turns.js";
import { answerEach, GAMES } from "./games.mjs";

answerEach(({ game: key, rules, deals }) => {
  const game = GAMES[key];
  return deals.map((row, index) => {
    const earlier = deals.slice(0, index);
    const { dealer, lineup } = turnAt({ rules, table: row.table, deals: earlier }, index + 1, game);
    // The rules take seat 0 for a declarer that is left out.
    const scoreOf = (deal) => scored({ rules }, { ...row, deal, dealer: row.lineup[0] }, game).scores;
    const answer = { dealer, lineup, scores: scoreOf(row.deal), spoiled: scoreOf(row.spoiled) };
    if (key !== "barbu") return answer;
    const past = earlier.filter(({ deal }) => !deal.manual);
    return {
      ...answer,
      contracts: game.contractsLeft(dealer, rules, past),
      compulsory: game.compulsoryDoubles(dealer, lineup, rules, past),
      repeated: game.repeatedContracts(past),
    };
  });
});
