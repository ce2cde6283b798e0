import {
  all,
  choose,
  chosen,
  field,
  fire,
  hintOf,
  lineupIn,
  offer,
  partNamed,
  read,
  setText,
  showNames,
} from "../../table/entry/fields.js";
import { integer, number, say, sum } from "../reading.js";
import { captionOf, CARD_POINTS, factsOf, fieldsOf, PLAYERS_WITH_PARTNER, resultOf } from "./deal.js";
import { attackPoints, disagreement, enterPoints, format, pileProblems } from "./piles.js";
import { toHolder } from "./scoring.js";

const BOUTS = 3;
const CHELEM_POINTS = { 2: 87, 3: CARD_POINTS }; // by bouts
const OTHER_CARDS = 59; // neither bouts nor court cards

const part = partNamed("tarot");
const { on, words } = part;

export const facts = (fields = read(), lineup = lineupIn(fields)) => factsOf(fields, lineup);
export const fields = fieldsOf;
export const caption = (deal, names) => captionOf(deal, names, words);

export const objection = disagreement;

export function headline(deal) {
  if (deal.passed) return null;
  const { text, outcome } = resultOf(deal, words);
  return { text: text[0].toUpperCase() + text.slice(1), outcome };
}

// What was said before the play, for the dock to keep in sight.
export function bid(names) {
  const [taker, contract] = [names[chosen("taker")[0]], words[chosen("contract")[0]]];
  return taker && contract && say(words.bid, { taker, contract });
}

export function showSheet(sheet) {
  const { rules, next } = sheet;
  part.rules = rules;
  showNames(sheet);
  for (const taker of all(".takers .opener", document))
    taker.hidden = !next.lineup.includes(Number(taker.value));
  for (const input of part.all("[name=contract]")) {
    const contract = rules.contracts[input.value];
    input.parentElement.hidden = !contract;
    if (contract)
      setText(hintOf(input), hintOf(input).textContent.replace(/\d+$/, contract.multiplier));
  }
  for (const misere of part.all("[data-misere]")) misere.hidden = !rules.misere;
}

let hasChelemPoints;

// The card counter changes the deal only when its button is pressed.
const ofPile = (count, whole) => (chosen("pile")[0] === "defence" ? whole - count : count);
const countOf = (row) => Number(row.querySelector(":checked")?.value ?? 0);

function counted() {
  const others = integer(field("count_low").value || "0");
  if (!(others >= 0 && others <= OTHER_CARDS)) return null;
  const worth =
    (others + sum(part.all("[data-worth]").map((row) => countOf(row) * row.dataset.worth))) / 2;
  return {
    worth,
    points: ofPile(worth, CARD_POINTS),
    bouts: ofPile(Number(chosen("count_bouts")[0] ?? 0), BOUTS),
  };
}

function showCount() {
  const count = counted();
  const [status, use] = [part.one("[data-counted]"), part.one("[data-use-count]")];
  status.classList.toggle("error", !count);
  use.hidden = !count?.worth;
  if (!count) return setText(status, words.other_cards);
  const entered = [
    [Number.isNaN(attackPoints()) ? "" : String(attackPoints()), count.points],
    [chosen("bouts")[0], count.bouts],
  ];
  const replaces = count.worth && entered.some(([text, value]) => text && number(text) !== value);
  setText(
    status,
    say(words.pile_worth, { points: format(count.worth) }) + (replaces ? ` ${words.replaces}` : ""),
  );
  setText(use, say(words.use_count, { points: format(count.points), bouts: count.bouts }));
}

// The count starts from the bouts that are already entered.
function countBouts() {
  if (chosen("bouts").length) choose("count_bouts", ofPile(Number(chosen("bouts")[0]), BOUTS));
}

on("click", ({ target }) => {
  const counter = part.one("[data-counter]");
  const isAsked = "openCounter" in target.dataset;
  if (isAsked || (target.closest("[data-counter] summary") && !counter.open)) {
    if (!chosen("pile").length) choose("pile", "attack");
    if (!chosen("count_bouts").length) countBouts();
    showCount();
    if (!isAsked) return;
    counter.open = true;
    counter.querySelector("summary").focus({ preventScroll: true });
    counter.scrollIntoView({ block: "nearest" });
  } else if (target.dataset.step) {
    const others = (integer(field("count_low").value) || 0) + Number(target.dataset.step);
    field("count_low").value = Math.max(0, others);
    fire("change");
  } else if ("useCount" in target.dataset) {
    const { points, bouts } = counted();
    enterPoints(points);
    choose("bouts", bouts);
    counter.open = false;
    field("points").scrollIntoView({ block: "center" });
    fire("change");
  }
});

on("entry:filled", () => {
  hasChelemPoints = false;
  const rare = part.one("[data-rare]");
  rare.open = Boolean(rare.querySelector(":checked"));
});

// With a chelem's points, its choices come into sight, once.
function askAboutChelem() {
  const rare = part.one("[data-rare]");
  const hadChelemPoints = hasChelemPoints;
  hasChelemPoints = attackPoints() === CHELEM_POINTS[chosen("bouts")[0]];
  if (!hasChelemPoints || hadChelemPoints || rare.open) return;
  rare.open = true;
  rare.scrollIntoView({ block: "nearest" });
}

// "Alone" takes the taker's place and width, so that each name stays under itself.
function offerPartners() {
  const [taker] = chosen("taker");
  const alone = part.one("[name=partner][value=alone]")?.parentElement;
  if (!alone) return;
  for (const input of part.all("[name=partner]")) offer(input, input.value !== taker);
  const own = part.one("[name=partner]:disabled")?.parentElement;
  alone.hidden = !own;
  alone.dataset.room = own?.querySelector("span").textContent ?? "";
  if (own && own.nextElementSibling !== alone) own.after(alone);
}

// Once a poignée is in, the form asks who showed it, and for a further one.
function offerPoignees(players) {
  const rows = part.all("[data-poignee]");
  const hasSize = (row) => Boolean(row.querySelector("[name^=poignees]:checked"));
  const last = rows.map(hasSize).lastIndexOf(true);
  const canBeFilled = (row) => hasSize(row) || !toHolder(part.rules) || row.querySelector("[data-shown-by]");
  rows.forEach((row, index) => (row.hidden = index > last + 1 || !canBeFilled(row)));
  for (const by of part.all("[data-shown-by]")) by.hidden = !hasSize(by.parentElement);
  const trumps = part.trumps[players];
  part
    .all("[name^=poignees]")
    .forEach((input, index) => setText(hintOf(input), trumps ? say(words.trumps, { count: trumps[index % 3] }) : ""));
}

on("entry:arrange", ({ detail: target }) => {
  if (target?.name === "pile") countBouts();
  showCount();
  const players = Number(chosen("players")[0] ?? chosen("lineup").length);
  for (const partner of all("[data-partner]")) partner.hidden = players !== PLAYERS_WITH_PARTNER;
  offerPartners();
  offerPoignees(players);
  if (target) askAboutChelem();
});

export function missing() {
  const [fields, lineup] = [read(), chosen("lineup")];
  const lacksHolder = (row) => fields.has(`poignees.${row}`) && !lineup.includes(fields.get(`shown_by.${row}`));
  const rows = toHolder(part.rules) ? [...part.all("[data-poignee]").keys()].filter(lacksHolder) : [];
  return [...pileProblems(), ...rows.map((row) => [`shown_by.${row}`, words.poignee_holder])];
}

// A passed deal, opened only to correct its note, dealer or players.
export const needsNothing = () => Boolean(facts()?.passed);
