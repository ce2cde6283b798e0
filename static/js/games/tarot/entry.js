import {
  activate,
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
import { captionOf, CARD_POINTS, factsOf, fieldsOf, PLAYERS_WITH_PARTNER } from "./deal.js";

const BOUTS = 3;
const CHELEM_POINTS = { 2: 87, 3: CARD_POINTS }; // by bouts
const OTHER_CARDS = 59; // neither bouts nor court cards

const part = partNamed("tarot");
const { on, words } = part;

export const facts = (fields = read(), lineup = lineupIn(fields)) => factsOf(fields, lineup);
export const fields = fieldsOf;
export const caption = (deal, names) => captionOf(deal, names, words);

export function showSheet(sheet) {
  const { rules, next } = sheet;
  showNames(sheet);
  for (const taker of all(".takers .opener", document))
    taker.hidden = !next.lineup.includes(Number(taker.value));
  for (const input of part.all("[name=contract]")) {
    const contract = rules.contracts[input.value];
    input.parentElement.hidden = !contract;
    if (contract)
      setText(hintOf(input), hintOf(input).textContent.replace(/\d+$/, contract.multiplier));
  }
  part
    .all("[name^=poignees]")
    .forEach((input, index) => setText(hintOf(input), String(rules.poignees[index % 3])));
  for (const misere of part.all("[data-misere]")) misere.hidden = !rules.misere;
}

const format = (points) => points.toLocaleString(document.documentElement.lang);
const piles = () => part.all("[data-keyed]");
const isTooMany = (pile) => number(pile.value) > CARD_POINTS;
// Whether the next digit starts the number again.
let replacing;
let hasChelemPoints;

function setPoints(input, text) {
  const left = CARD_POINTS - number(text);
  if (input.value !== text) input.value = text;
  piles().find((pile) => pile !== input).value = left >= 0 ? format(left) : "";
}

part.onKey((key, input) => {
  const points = number(input.value) || 0;
  if (key === "erase") {
    setPoints(input, points % 1 ? format(Math.floor(points)) : input.value.slice(0, -1));
  } else if (key === "½") {
    setPoints(input, format(points % 1 ? Math.floor(points) : points + 0.5));
  } else {
    // No pile has three digits, so a third starts again.
    setPoints(
      input,
      replacing || points % 1 || points > 9 ? key : String(points * 10 + Number(key)),
    );
  }
  replacing = false;
});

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
    [field("points").value, count.points],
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
  if (target.closest("[data-counter] summary") && !counter.open) {
    if (!chosen("pile").length) choose("pile", "attack");
    if (!chosen("count_bouts").length) countBouts();
    showCount();
  } else if (target.dataset.step) {
    const others = (integer(field("count_low").value) || 0) + Number(target.dataset.step);
    field("count_low").value = Math.max(0, others);
    fire("change");
  } else if ("useCount" in target.dataset) {
    const { points, bouts } = counted();
    setPoints(field("points"), format(points));
    choose("bouts", bouts);
    replacing = true;
    counter.open = false;
    field("points").scrollIntoView({ block: "center" });
    fire("change");
  }
});

on("focusin", ({ target }) => "keyed" in target.dataset && (replacing = true));

on("entry:filled", () => {
  // After a reload, a pile with a single digit is the one that was being typed.
  activate(piles().find((input) => /^\d$/.test(input.value)) ?? field("points"));
  replacing = hasChelemPoints = false;
  const typed = piles().find((input) => input.value);
  if (typed)
    setPoints(
      typed,
      typed.value.replace(/^\d+\.5$/, (text) => format(Number(text))),
    );
  const rare = part.one("[data-rare]");
  rare.open = Boolean(rare.querySelector(":checked"));
});

// With a chelem's points, its choices come into sight, once.
function askAboutChelem() {
  const rare = part.one("[data-rare]");
  const hadChelemPoints = hasChelemPoints;
  hasChelemPoints = number(field("points").value) === CHELEM_POINTS[chosen("bouts")[0]];
  if (!hasChelemPoints || hadChelemPoints || rare.open) return;
  rare.open = true;
  rare.scrollIntoView({ block: "nearest" });
}

on("entry:arrange", ({ detail: target }) => {
  if (target?.matches?.("[data-keyed]")) setPoints(target, target.value);
  if (target?.name === "pile") countBouts();
  showCount();
  for (const pile of piles()) pile.setAttribute("aria-invalid", isTooMany(pile));
  part.one("[data-too-many]").hidden = !piles().some(isTooMany);

  const players = Number(chosen("players")[0] ?? chosen("lineup").length);
  for (const partner of all("[data-partner]")) partner.hidden = players !== PLAYERS_WITH_PARTNER;
  for (const input of part.all("[name=partner]")) offer(input, input.value !== chosen("taker")[0]);

  // Once a poignée is in, the form asks who showed it, and for a further one.
  const rows = part.all("[data-poignee]");
  const hasSize = (row) => Boolean(row.querySelector("[name^=poignees]:checked"));
  const last = rows.map(hasSize).lastIndexOf(true);
  rows.forEach((row, index) => (row.hidden = index > last + 1));
  for (const by of part.all("[data-shown-by]")) by.hidden = !hasSize(by.parentElement);

  if (target) askAboutChelem();
});

export const missing = () => (piles().some(isTooMany) ? [["points", words.too_many_points]] : []);

// A passed deal, opened only to correct its note, dealer or players.
export const needsNothing = () => Boolean(facts()?.passed);
