// A Tarot deal as fields, as facts and in words: the twin of games/tarot/deal_form.py and words.py.
import { given, ifComplete, integer, number, say, seatOf, toFields, typed } from "../reading.js";
import { TARGETS } from "./scoring.js";

export const CARD_POINTS = 91;
export const PLAYERS_WITH_PARTNER = 5;
const MOST_POIGNEES = 10;
// Whether a chelem was announced, and who made one.
const CHELEMS = {
  announced_made: [true, "attack"],
  made: [false, "attack"],
  announced_failed: [true, ""],
  defence: [false, "defence"],
  announced_defence: [true, "defence"],
};

export const chelemField = (announced, by) =>
  Object.keys(CHELEMS).find(
    (key) => CHELEMS[key][0] === Boolean(announced) && CHELEMS[key][1] === (by || ""),
  );

export function factsOf(fields, lineup) {
  const text = (name) => typed(fields, name);
  const seat = (name) => seatOf(text(name), lineup);
  const passed =
    text("passed") || (!["taker", "contract", "bouts", "points"].some(text) && text("was_passed"));
  if (passed) return { passed };

  const left = CARD_POINTS - number(text("defence_points"));
  const points = text("points") ? number(text("points")) : left;
  const alone =
    lineup.length !== PLAYERS_WITH_PARTNER || ["alone", text("taker")].includes(text("partner"));
  const [announced, by] = CHELEMS[text("chelem")] ?? [false, ""];
  const rows = [...Array(MOST_POIGNEES).keys()].filter((row) => text(`poignees.${row}`));
  const shownBy = (row) => seat(`shown_by.${row}`) >= 0 && seat(`shown_by.${row}`);
  return ifComplete({
    taker: seat("taker"),
    partner: !alone && seat("partner"),
    contract: text("contract") || NaN,
    bouts: integer(text("bouts")),
    points: text("defence_points") && left !== points ? NaN : points,
    poignees: rows.map((row) => given({ size: text(`poignees.${row}`), by: shownBy(row) })),
    petit_au_bout: text("petit_au_bout"),
    chelem_announced: announced,
    chelem_by: by,
    miseres: [0, 1]
      .flatMap((kind) => fields.getAll(`misere_${kind}`))
      .map((player) => seatOf(player, lineup)),
  });
}

const allyOf = (facts) => (facts.partner === facts.taker ? null : facts.partner);

export function fieldsOf(facts, lineup) {
  if (facts.passed) return toFields([["was_passed", facts.passed]]);
  const { poignees = [], miseres = [] } = facts;
  return toFields([
    ["taker", lineup[facts.taker]],
    ["partner", lineup.length === PLAYERS_WITH_PARTNER && (lineup[allyOf(facts)] ?? "alone")],
    ...["contract", "bouts", "points", "petit_au_bout"].map((key) => [key, facts[key]]),
    ["defence_points", CARD_POINTS - facts.points],
    ["chelem", chelemField(facts.chelem_announced, facts.chelem_by)],
    ...poignees.flatMap(({ size, by }, row) => [
      [`poignees.${row}`, size],
      [`shown_by.${row}`, lineup[by]],
    ]),
    ...miseres.map((seat, index) => [
      `misere_${miseres.indexOf(seat) < index ? 1 : 0}`,
      lineup[seat],
    ]),
  ]);
}

export function resultOf({ points, bouts }, words) {
  const over = points - TARGETS[bouts];
  const text = words[over < 0 ? "down" : over ? "made" : "just_made"];
  return { text: say(text, { margin: Math.ceil(Math.abs(over)) }), outcome: over < 0 ? "lost" : "won" };
}

export function captionOf(facts, names, words) {
  if (facts.passed) return { lead: "", text: words[facts.passed], outcome: "" };
  const { chelem_announced: announced, chelem_by: by, poignees = [], miseres = [] } = facts;
  const [taker, ally] = [names[facts.taker], names[allyOf(facts)]];
  const alone = names.length === PLAYERS_WITH_PARTNER ? say(words.alone, { taker }) : taker;
  const { text: result, outcome } = resultOf(facts, words);
  const whose = (key, seat) => words[key] + (names[seat] ? ` (${names[seat]})` : "");
  const parts = [
    words[facts.contract],
    result,
    words[`petit_${facts.petit_au_bout}`],
    ...poignees.map((poignee) => whose(poignee.size, poignee.by)),
    by === "attack"
      ? words[announced ? "chelem_announced" : "chelem_made"]
      : announced && words.chelem_failed,
    by === "defence" && words.chelem_defence,
    ...miseres.map((seat) => whose("misere", seat)),
  ];
  return {
    lead: ally ? `${taker} + ${ally}` : alone,
    text: parts.filter(Boolean).join(" · "),
    outcome,
  };
}
