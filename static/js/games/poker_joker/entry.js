import {
  activate,
  all,
  field,
  fire,
  form,
  hintOf,
  lineupIn,
  partNamed,
  read,
  setText,
  shown,
  showNames,
} from "../../table/entry/fields.js";
import { storage } from "../../table/queue/storage.js";
import { say, signed } from "../reading.js";
import { captionOf, factsOf, fieldsOf, handOf } from "./deal.js";

const COLUMNS = 8;
const QUINTE = 5;
const BY_COMBINATIONS = "by-combinations"; // the way that this phone last chose
const SWIPE_STEP = 20; // pixels: less than a card

const part = partNamed("poker_joker");
const { on, words } = part;

export const facts = (fields = read(), lineup = lineupIn(fields)) => factsOf(fields, lineup);
export const fields = fieldsOf;
export const caption = (deal, names) => captionOf(deal, names, words);

export function showSheet(sheet) {
  part.rules = sheet.rules;
  showNames(sheet);
  showDealsWon(sheet);
}

// As games/poker_joker/sheet.py gives it.
function showDealsWon({ players, deals }) {
  const won = [];
  for (const { lineup, scores } of deals.filter(({ deal, scores }) => deal.hands && scores)) {
    lineup.forEach((player, seat) => (won[player] = (won[player] ?? 0) + (scores[seat] > scores[1 - seat])));
  }
  for (const line of all(".deals-won", document)) {
    line.hidden = !won.length;
    setText(line.querySelector("b"), won.flatMap((count, player) => `${players[player].name} ${count}`).join(" · "));
  }
}

const hands = () => shown("[data-hand]");
const current = () => hands().find((hand) => !hand.classList.contains("behind"));
const cardsOf = (hand) => all(".grid input", hand);
const hiddenIn = (hand) => cardsOf(hand).filter((card) => card.checked);
const fullOf = (hand) => field(`full_${hand.dataset.hand}`);
const waysOf = (hand) => all(".ways input", hand); // by the grid, then by the combinations
const isCounted = (hand) => waysOf(hand)[1].checked;
const countsOf = (hand) => all("[data-keyed]", hand);
const isTouched = (hand) => Boolean(handOf(read(), hand.dataset.hand));
const nextHand = () => hands().find((hand) => hand !== current() && !isTouched(hand));

function show(hand) {
  for (const other of all("[data-hand]")) other.classList.toggle("behind", other !== hand);
  activate(hand && (countsOf(hand).find((input) => !input.value) ?? countsOf(hand)[0]));
  field("open_hand").value = hand?.dataset.hand ?? "";
  fire("entry:arrange");
}

function longestRun(cards) {
  let [longest, run] = [[], []];
  for (const card of cards) {
    run = card.checked ? [] : [...run, card];
    if (run.length > longest.length) longest = run;
  }
  return longest;
}

// Marks the cards that combine, and what each column is worth.
function light(hand) {
  const cards = cardsOf(hand);
  const touched = isTouched(hand);
  const mark = (line, lit, name) =>
    line.forEach((card) =>
      card.parentElement.classList.toggle(name, touched && lit.includes(card)),
    );

  const { adjacent, points } = part.rules;
  for (let column = 0; column < COLUMNS; column++) {
    const line = cards.filter((_, index) => index % COLUMNS === column);
    const combined = adjacent ? longestRun(line) : line.filter((card) => !card.checked);
    const worth = touched && [points.paire, points.brelan, points.carre][combined.length - 2];
    mark(line, worth ? combined : [], "in-column");
    hand.querySelector(".column-points").children[column].textContent = worth ? signed(worth) : "";
  }
  for (let first = 0; first < cards.length; first += COLUMNS) {
    const line = cards.slice(first, first + COLUMNS);
    const run = longestRun(line);
    mark(line, run.length >= QUINTE ? run : [], "in-row");
  }
}

// What each of the two ways holds, so that switching hides nothing.
function enteredIn(hand) {
  const count = hiddenIn(hand).length;
  const counts = countsOf(hand).map((input) => input.value);
  return [
    count || fullOf(hand).checked ? say(words.hidden, { count }) : "",
    counts.some(Boolean) ? counts.map((each) => each || 0).join("/") : "",
  ];
}

function offerUsualWay(among) {
  const way = Number(Boolean(storage.read(BY_COMBINATIONS)));
  for (const hand of among) if (!enteredIn(hand).some(Boolean)) waysOf(hand)[way].checked = true;
}

// The draft keeps which hand is open, so that a reload comes back to it.
function turnTo(hand) {
  show(hand);
  fire("entry:moved");
}

on("entry:filled", () => {
  offerUsualWay(hands());
  show(hands().find((hand) => hand.dataset.hand === field("open_hand").value) ?? hands()[0]);
});
on(
  "entry:reveal",
  ({ detail }) => detail.closest("[data-hand]") && turnTo(detail.closest("[data-hand]")),
);

on("entry:arrange", ({ detail: target }) => {
  const hand = current();
  if (!hand) return hands().length && show(hands()[0]);
  if (waysOf(hand).includes(target)) {
    storage.write(BY_COMBINATIONS, isCounted(hand));
    offerUsualWay(hands());
  }
  if (target === fullOf(hand) && target.checked) {
    for (const card of cardsOf(hand)) card.checked = false;
    if (nextHand()) return show(nextHand());
  }
  if (hiddenIn(hand).length) fullOf(hand).checked = false;
  for (const each of hands()) {
    light(each);
    const tab = part.one(`[data-tab="${each.dataset.hand}"]`);
    const entered = enteredIn(each);
    waysOf(each)[0].checked = !isCounted(each);
    waysOf(each).forEach((way, index) => setText(hintOf(way), entered[index]));
    setText(tab.lastChild, entered[Number(isCounted(each))] || "…");
    if (each === hand) tab.setAttribute("aria-current", "true");
    else tab.removeAttribute("aria-current");
  }
});

// Even while this part is hidden, so that free scores get their Save back.
form.addEventListener("entry:arrange", () => {
  const label = form.querySelector(".sure");
  label.dataset.text ??= label.textContent;
  setText(label, nextHand() ? words.next : label.dataset.text);
});

part.onKey((key, input) => {
  input.value = key;
  const counts = countsOf(current());
  activate(counts[counts.indexOf(input) + 1]);
});

on("click", (event) => {
  const { target } = event;
  const tab = target.closest("[data-tab]");
  if (tab) turnTo(part.one(`[data-hand="${tab.dataset.tab}"]`));
  if (target.closest("[data-hide-all]")) {
    // The ace of spades is always face up.
    cardsOf(current()).forEach((card, index) => (card.checked = index > 0));
    fire("change");
  }
  if (target.closest("[data-save]") && nextHand() && isTouched(current())) {
    event.preventDefault();
    turnTo(nextHand());
  }
  // The pointer has already turned the card; only a keyboard's click still has to.
  if (target.closest(".grid") && event.detail) event.preventDefault();
});

// A swipe turns every card that it crosses the same way as the first.
let turning = null;
let last;

function turn(x, y) {
  const card = document.elementFromPoint(x, y)?.closest(".playing-card")?.control;
  if (!card) return;
  turning ??= !card.checked;
  if (card.checked === turning) return;
  card.checked = turning;
  fire("change");
}

on("pointerdown", (event) => {
  turning = null;
  last = event;
  if (event.target.closest(".grid")) turn(event.x, event.y);
});

// A quick finger is reported only every few cards.
on("pointermove", (event) => {
  if (!event.buttons || turning === null) return;
  const [across, down] = [event.x - last.x, event.y - last.y];
  const steps = Math.ceil(Math.hypot(across, down) / SWIPE_STEP);
  for (let step = 1; step <= steps; step++) {
    turn(last.x + (across * step) / steps, last.y + (down * step) / steps);
  }
  last = event;
});

export function missing() {
  const hand = hands().find((each) => !isTouched(each));
  if (!hand) return [];
  const name = hand.querySelector("[data-name]").textContent;
  return [
    [
      `hand_${hand.dataset.hand}`,
      say(isCounted(hand) ? words.untouched_counts : words.untouched_grid, { name }),
    ],
  ];
}
