// Barbu's parts of the sheet, as games/barbu/sheet.py gives them: the dock, the tables and the result.
import { all, setText, showNames } from "../../table/entry/fields.js";
import { say, signed, sum } from "../reading.js";
import { keysOf } from "./deal.js";
import { compulsoryDoubles, contractsLeft, doublesOwed, repeatedContracts } from "./scoring.js";

const find = (selector) => document.querySelector(selector);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

function contractTotal(contract, rules) {
  const { points, in_play: inPlay } = rules;
  const totals = {
    ...points,
    tricks: inPlay.tricks * (contract === "trumps" ? points.trump_trick : points.trick),
    hearts: inPlay.hearts * points.heart,
    ace_of_hearts: points.ace_of_hearts - points.heart,
    queens: inPlay.queens * points.queen,
    order: sum(points.domino),
  };
  return sum(keysOf(contract, rules).map((key) => totals[key]));
}

export function showStanding(sheet, past, words) {
  const { rules, next, players } = sheet;
  const { seating } = sheet.table;
  const short = showNames(sheet);
  const hasPlayed = (player, contract) => !contractsLeft(player, rules, past).includes(contract);

  for (const line of all("[data-contract]", document)) {
    const { contract } = line.dataset;
    line.hidden = !rules.contracts.includes(contract);
    if (line.cells) {
      const tick = () => make("span", { className: "unseen", textContent: words.played });
      const cells = seating.map((player) =>
        make("td", { className: hasPlayed(player, contract) ? "tick" : "" }),
      );
      for (const cell of cells) if (cell.className) cell.append(tick());
      line.replaceChildren(line.cells[0], ...cells);
    } else {
      line.disabled = hasPlayed(next.dealer, contract);
      setText(line.lastChild, signed(contractTotal(contract, rules)));
    }
  }
  for (const head of all(".tally thead tr", document)) {
    head.replaceChildren(
      make("td"),
      ...seating.map((player) => make("th", { scope: "col", textContent: short[player] })),
    );
  }

  find("#owed").hidden = !rules.doubling;
  find("#owed tbody").replaceChildren(
    ...seating.map((declarer) => {
      const row = make("tr");
      const owed = seating.map((player) =>
        player === declarer ? "" : doublesOwed(declarer, player, rules, past),
      );
      const heading = make("th", {
        scope: "row",
        textContent: say(words.owed_to, { name: short[declarer] }),
      });
      row.append(heading, ...owed.map((textContent) => make("td", { textContent })));
      return row;
    }),
  );

  const compelled = compulsoryDoubles(next.dealer, next.lineup, rules, past).map(
    (player) => players[player].name,
  );
  for (const notice of all(".must-double", document)) {
    notice.hidden = !compelled.length;
    setText(notice.querySelector("b"), compelled.join(", "));
  }

  find("#repeated")?.replaceChildren(
    ...repeatedContracts(past).map(([player, contract]) => {
      const deals = past.filter(
        ({ deal, lineup }) => lineup[deal.declarer] === player && deal.contract === contract,
      );
      const parts = {
        name: players[player].name,
        contract: words[contract],
        numbers: deals.map(({ number }) => number).join(", "),
      };
      return make("p", { className: "notice warning", textContent: say(words.repeated, parts) });
    }),
  );
}
