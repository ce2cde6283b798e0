import {
  activate,
  active,
  all,
  chosen,
  field,
  fire,
  hintOf,
  lineupIn,
  offer,
  partNamed,
  read,
  sayTyped,
  setText,
  shown,
} from "../../table/entry/fields.js";
import { say, sum } from "../reading.js";
import { captionOf, factsOf, fieldsOf, keysOf } from "./deal.js";
import { canDouble, compulsoryDoubles } from "./scoring.js";
import { showStanding } from "./sheet.js";

const part = partNamed("barbu");
const { on, words } = part;
let past;

export const facts = (fields = read(), lineup = lineupIn(fields)) =>
  factsOf(fields, lineup, part.rules);
export const fields = fieldsOf;
export const caption = (deal, names) => captionOf(deal, names, words);

// What was said before the play, for the dock to keep in sight.
export function bid(names) {
  const contract = words[chosen("contract")[0]];
  return contract && say(words.bid, { taker: names[declarer()], contract });
}

export function showSheet(sheet) {
  past = sheet.deals.filter(({ deal }) => deal.contract);
  part.rules = sheet.rules;
  part.played = past.map(({ deal, lineup }) => [lineup[deal.declarer], deal.contract]);
  showStanding(sheet, past, words);
  offerContracts();
}

const isBlank = (input) => !input.value.trim();
const total = (inputs) => sum(inputs.map((input) => Number(input.value)));
const rowOf = (input) => input.closest("[data-field]");
const inPlay = (input) => part.rules.in_play[rowOf(input).dataset.field];
const cellsOf = (input) => shown("input", rowOf(input));
const isOrder = (input) => rowOf(input).dataset.field === "order";
const counts = () => shown("[data-keyed]").filter((input) => !isOrder(input));
const declarer = () => Number(field("declarer").value || chosen("dealer")[0]);

// Typing into a complete row starts it again from that player.
function keptBeside(input) {
  const cells = cellsOf(input);
  if (cells.some(isBlank)) return cells.filter((cell) => cell !== input);
  return input === cells.at(-1) ? [] : cells.slice(0, cells.indexOf(input));
}

// The last count fills itself, as do all the rest once no card is left.
function complete(input) {
  const cells = cellsOf(input);
  const blanks = cells.filter(isBlank);
  const left = inPlay(input) - total(cells);
  if (left === 0 || (left > 0 && blanks.length === 1)) for (const cell of blanks) cell.value = left;
}

part.onKey((key, input) => {
  const kept = keptBeside(input);
  for (const cell of cellsOf(input)) if (!kept.includes(cell)) cell.value = "";
  input.value = key;
  complete(input);
  const cells = cellsOf(input);
  const onward = [...cells.slice(cells.indexOf(input)), ...cells, ...counts()];
  activate(onward.find(isBlank));
});

// Domino: a tap gives the next place, and a tap on a placed player takes it back.
on("click", ({ target }) => {
  if (!("keyed" in target.dataset)) return;
  if (!isOrder(target)) return fire("entry:arrange");
  const cells = cellsOf(target);
  const place = Number(target.value);
  if (place) {
    for (const cell of cells) if (cell.value >= Math.min(place, cells.length - 1)) cell.value = "";
  } else {
    target.value = cells.length - cells.filter(isBlank).length + 1;
    const [last, ...others] = cells.filter(isBlank);
    if (last && !others.length) last.value = cells.length;
  }
  activate(null);
  sayTyped(target);
  fire("change");
});

// With a keyboard, leaving a count does what a tap on the keypad does.
on("focusout", ({ target }) => {
  if (!("keyed" in target.dataset) || isOrder(target) || isBlank(target)) return;
  const blanks = cellsOf(target).filter(isBlank).length;
  complete(target);
  if (blanks !== cellsOf(target).filter(isBlank).length) fire("change");
});

function showContract() {
  const keys = keysOf(chosen("contract")[0], part.rules);
  for (const fact of part.all("[data-fact]")) fact.hidden = !keys.includes(fact.dataset.fact);
  part.one("[data-keypad]").hidden = !counts().length;
  activate(counts().find(isBlank));
}

// A correction offers played contracts too, so that two can be swapped one at a time.
function offerContracts(keepChosen = true) {
  const was = field("was_contract").value;
  for (const input of part.all("[name=contract]")) {
    const played =
      input.value !== was &&
      part.played.some(([by, contract]) => by === declarer() && contract === input.value);
    input.parentElement.hidden = !part.rules.contracts.includes(input.value);
    offer(input, !played || Boolean(was) || (keepChosen && input.checked));
    setText(hintOf(input), played ? words.played : "");
  }
}

// A chip's [by, against].
const pairOf = (input) => [Number(input.name.split(".")[1]), Number(input.value)];
const nameOf = (player) => part.one(`[data-name="${player}"]`).textContent;

function hintFor(input, lineup) {
  const [by, against] = pairOf(input);
  if (by === declarer()) return "";
  if (against === declarer()) {
    const isNextDeal = past && !field("was_contract").value && !field("before")?.value;
    const compelled = isNextDeal ? compulsoryDoubles(against, lineup, part.rules, past) : [];
    return compelled.includes(by) ? words.compulsory : "";
  }
  // Of two who doubled each other, the one who spoke later redoubled.
  const turnOf = (player) =>
    (lineup.indexOf(player) - lineup.indexOf(declarer()) + lineup.length) % lineup.length;
  const answers = chosen(`doubles.${against}`).includes(String(by));
  return answers && (!input.checked || turnOf(by) > turnOf(against)) ? words.redouble : "";
}

function offerDoubles() {
  const lineup = lineupIn(read());
  const [contract] = chosen("contract");
  for (const input of part.all("[data-doubles] input")) {
    const made = part.all("[data-doubles] :checked").map(pairOf);
    offer(input, part.rules.doubling && canDouble(contract, declarer(), ...pairOf(input), made));
    setText(hintOf(input), hintFor(input, lineup));
  }
  const playing = (player) => lineup.includes(Number(player));
  for (const row of part.all("[data-doubles]")) {
    const by = Number(row.dataset.player);
    const label = say(by === declarer() ? words.redoubles : words.doubles, { by: nameOf(by) });
    setText(row.querySelector(".row > span"), label);
    row.firstElementChild.setAttribute("aria-label", label);
    row.classList.toggle("declarer", by === declarer());
    const canAct = playing(by) && all(":enabled", row).some((input) => playing(input.value));
    row.hidden = !contract || !canAct;
  }
}

on("entry:filled", () => {
  // Unless the API named another declarer, correcting the dealer corrects who declared.
  if (field("declarer").value === chosen("dealer")[0]) field("declarer").value = "";
  showContract();
});

on("entry:arrange", ({ detail: target }) => {
  offerContracts(target?.name !== "dealer");
  if (target?.name === "contract" || !chosen("contract").length) showContract();
  const input = active();
  const most = input && !isOrder(input) ? inPlay(input) - total(keptBeside(input)) : -1;
  for (const key of part.all("[data-keypad] button")) {
    key.disabled = Number(key.value) > most;
    key.hidden = Number(key.value) > Math.max(...Object.values(part.rules.in_play));
  }
  offerDoubles();
});

// What can be said with no network about counts that cannot be scored.
export function missing() {
  const deal = facts() ?? {};
  const problems = [];
  for (const [key, expected] of Object.entries(part.rules.in_play)) {
    const found = deal[key] ? sum(deal[key]) : expected;
    if (found !== expected) problems.push([key, say(words.wrong_sum, { expected, found })]);
  }
  const heartsLeft = [...(deal.hearts ?? [])];
  for (const card of ["ace_of_hearts", "king_of_hearts"]) {
    if (!deal.hearts || !(card in deal)) continue;
    heartsLeft[deal[card]] -= 1;
    const seat = nameOf(lineupIn(read())[deal[card]]);
    if (heartsLeft[deal[card]] < 0) problems.push([card, say(words.too_few_hearts, { seat })]);
  }
  return problems;
}
