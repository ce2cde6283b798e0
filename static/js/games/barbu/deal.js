// A Barbu deal as fields, as facts and in words: the twin of games/barbu/deal_form.py and words.py.
import { ifComplete, integer, seatOf, sum, toFields, typed } from "../reading.js";
import { COUNTS, KEYS, SEATS } from "./scoring.js";

// The facts that change a score in this contract.
export function keysOf(contract, { points }) {
  const idle = {
    ace_of_hearts: points.ace_of_hearts === points.heart,
    second_last_trick: !points.second_last_trick,
  };
  return (KEYS[contract] ?? []).filter((key) => !idle[key]);
}

export function factsOf(fields, lineup, rules) {
  const text = (name) => typed(fields, name);
  const seats = [...lineup.keys()];

  // One for each seat. A last blank takes what is left, as do all when nothing is.
  function numbers(key, total) {
    const texts = lineup.map((player) => text(`${key}_${player}`));
    const left = Math.max(0, total - sum(texts.map(integer)));
    const blank = left && texts.filter((each) => !each).length > 1 ? NaN : left;
    return texts.map((each) => (each ? integer(each) : blank));
  }

  function fact(key) {
    if (SEATS.includes(key)) return seatOf(text(key), lineup);
    if (COUNTS.includes(key)) return numbers(key, rules.in_play[key]);
    const places = numbers(key, sum(seats) + seats.length).map(String);
    return seats.map((place) => seatOf(String(place + 1), places));
  }

  return ifComplete({
    contract: text("contract") || NaN,
    declarer: text("declarer") && seatOf(text("declarer"), lineup),
    ...Object.fromEntries(keysOf(text("contract"), rules).map((key) => [key, fact(key)])),
    doubles: seats.flatMap((by) =>
      fields.getAll(`doubles.${lineup[by]}`).map((against) => [by, seatOf(against, lineup)]),
    ),
  });
}

export const fieldsOf = (facts, lineup) =>
  toFields([
    ["contract", facts.contract],
    ["was_contract", facts.contract],
    ["declarer", lineup[facts.declarer]],
    ...COUNTS.flatMap((key) =>
      (facts[key] ?? []).map((count, seat) => [`${key}_${lineup[seat]}`, count]),
    ),
    ...SEATS.map((key) => [key, lineup[facts[key]]]),
    ...(facts.order ?? []).map((seat, place) => [`order_${lineup[seat]}`, place + 1]),
    ...(facts.doubles ?? []).map(([by, against]) => [`doubles.${lineup[by]}`, lineup[against]]),
  ]);

export function captionOf({ contract, declarer = 0, doubles = [] }, names, words) {
  const redoubled = doubles.some(([by, against]) =>
    doubles.some((other) => other[0] === against && other[1] === by),
  );
  const doubling = doubles.length
    ? ` · ${redoubled ? words.with_redouble : words.with_doubles}`
    : "";
  return { lead: names[declarer], text: words[contract] + doubling, outcome: "" };
}
