// A Poker Joker deal as fields, as facts and in words: the twin of games/poker_joker/deal_form.py and words.py.
import { ifComplete, integer, say, toFields, typed } from "../reading.js";

const COMBINATIONS = ["paire", "brelan", "carre", "quinte", "rangee"];

// NaN while nothing is entered for this player.
export function handOf(fields, player) {
  const text = (name) => typed(fields, `${name}_${player}`);
  if (text("counted")) {
    const counts = COMBINATIONS.map((key) => [key, integer(text(key) || "0")]);
    return COMBINATIONS.some(text) ? { combinations: Object.fromEntries(counts) } : NaN;
  }
  const hidden = fields.getAll(`hidden_${player}`);
  const cards = (row) =>
    [..."01234567"].map((column) => (hidden.includes(row + column) ? 0 : 1)).join("");
  return hidden.length || text("full") ? { grid: [..."0123"].map(cards) } : NaN;
}

export const factsOf = (fields, lineup) =>
  ifComplete({ hands: lineup.map((player) => handOf(fields, player)) });

function fieldsOfHand({ grid, combinations }) {
  if (combinations)
    return [["counted", 1], ...COMBINATIONS.map((key) => [key, combinations[key] ?? 0])];
  const hidden = grid.flatMap((cards, row) =>
    [...cards].flatMap((card, column) => (card === "0" ? `${row}${column}` : [])),
  );
  return hidden.length ? hidden.map((card) => ["hidden", card]) : [["full", 1]];
}

export const fieldsOf = ({ hands }, lineup) =>
  toFields(
    hands.flatMap((hand, seat) =>
      fieldsOfHand(hand).map(([name, value]) => [`${name}_${lineup[seat]}`, value]),
    ),
  );

export function captionOf({ hands }, names, words) {
  const [first, second] = hands.map(({ grid }) => grid?.join("").replaceAll("0", "").length);
  const text = hands.every(({ grid }) => grid)
    ? say(words.face_up, { first, second })
    : words.counted;
  return { lead: "", text, outcome: "" };
}
