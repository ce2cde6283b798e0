import { activate, all, field, fire, form, on, onKey, shown } from "../../entry/fields.js";

const COLUMNS = 8;
const QUINTE = 5;
const SWIPE_STEP = 20; // pixels: less than a card

const words = () => form.querySelector("[data-script]").dataset;
const hands = () => shown("[data-hand]");
const current = () => hands().find((hand) => !hand.classList.contains("behind"));
const cardsOf = (hand) => all(".grid input", hand);
const hiddenIn = (hand) => cardsOf(hand).filter((card) => card.checked);
const fullOf = (hand) => field(`full_${hand.dataset.hand}`);
const isCounted = (hand) => hand.querySelector("[data-counted]").checked;
const countsOf = (hand) => all("[data-keyed]", hand);
const isTouched = (hand) =>
  isCounted(hand)
    ? countsOf(hand).some((input) => input.value)
    : fullOf(hand).checked || hiddenIn(hand).length > 0;
const nextHand = () => hands().find((hand) => hand !== current() && !isTouched(hand));

function show(hand) {
  for (const other of all("[data-hand]")) other.classList.toggle("behind", other !== hand);
  activate(hand && countsOf(hand)[0]);
  fire("entry:arrange");
}

// Only lights the cards up, with no connection needed: the server does the scoring.
function light(hand) {
  const cards = cardsOf(hand);
  const touched = isTouched(hand);
  const longestRun = (line) =>
    line
      .reduce((runs, card) => (card.checked ? runs.push([]) : runs.at(-1).push(card), runs), [[]])
      .sort((a, b) => b.length - a.length)[0];
  const mark = (line, lit, name) =>
    line.forEach((card) => card.parentElement.classList.toggle(name, touched && lit.includes(card)));

  const points = hand.querySelector("[data-points]");
  for (let column = 0; column < COLUMNS; column++) {
    const line = cards.filter((_, index) => index % COLUMNS === column);
    const combined = "adjacent" in words() ? longestRun(line) : line.filter((card) => !card.checked);
    const worth = touched && points.dataset.points.split(" ")[combined.length - 2];
    mark(line, worth ? combined : [], "in-column");
    points.children[column].textContent = worth || "";
  }
  for (let first = 0; first < cards.length; first += COLUMNS) {
    const line = cards.slice(first, first + COLUMNS);
    const run = longestRun(line);
    mark(line, run.length >= QUINTE ? run : [], "in-row");
  }
}

function stateOf(hand) {
  if (!isTouched(hand)) return "…";
  if (isCounted(hand)) return countsOf(hand).map((input) => input.value || 0).join("/");
  return words().hiddenText.replace("#", hiddenIn(hand).length);
}

on("entry:filled", () => show(hands().find((hand) => !isTouched(hand)) ?? hands()[0]));
on("entry:reveal", ({ detail }) => detail.closest("[data-hand]") && show(detail.closest("[data-hand]")));

on("entry:arrange", ({ detail: target }) => {
  const hand = current();
  if (!hand) return hands().length && show(hands()[0]);
  if (target === fullOf(hand) && target.checked) {
    for (const card of cardsOf(hand)) card.checked = false;
    if (nextHand()) return show(nextHand());
  }
  if (hiddenIn(hand).length) fullOf(hand).checked = false;
  for (const each of hands()) {
    light(each);
    const tab = form.querySelector(`[data-tab="${each.dataset.hand}"]`);
    tab.lastChild.textContent = stateOf(each);
    if (each === hand) tab.setAttribute("aria-current", "true");
    else tab.removeAttribute("aria-current");
  }
  const label = form.querySelector(".sure");
  label.dataset.text ??= label.textContent;
  label.textContent = nextHand() ? words().nextText : label.dataset.text;
});

onKey((key, input) => {
  input.value = key;
  const counts = countsOf(current());
  activate(counts[counts.indexOf(input) + 1]);
});

on("click", (event) => {
  const { target } = event;
  const tab = target.closest("[data-tab]");
  if (tab) show(form.querySelector(`[data-hand="${tab.dataset.tab}"]`));
  if (target.closest("[data-hide-all]")) {
    // The ace of spades is always face up.
    cardsOf(current()).forEach((card, index) => (card.checked = index > 0));
    fire("change");
  }
  if (target.closest("[data-save]") && nextHand() && isTouched(current())) {
    event.preventDefault();
    show(nextHand());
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
  const untouched = hands().find((hand) => !isTouched(hand));
  return untouched ? [[`hand_${untouched.dataset.hand}`, words().untouchedText]] : [];
}

export const describe = () => hands().map((hand) => `${hand.getAttribute("aria-label")} ${stateOf(hand)}`);
