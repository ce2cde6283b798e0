// @ts-check
// The two piles of card points. What is typed stays as typed, and an empty pile shows what is left.
import { activate, active, fire, partNamed } from "../../table/entry/fields.js";
import { element } from "../../web/elements.js";
import { number, say } from "../reading.js";
import { CARD_POINTS } from "./deal.js";

const part = partNamed("tarot");
const { on, words } = part;

/** Whether the next digit starts the number again. */
let replacing = false;
/** A saved deal fills both piles from one count, so changing either is no disagreement. */
let isOneCount = false;

/** @returns {HTMLInputElement[]} The attack's, then the defence's. */
const piles = () => part.all("[data-keyed]");
/** @param {HTMLInputElement} pile */
const otherThan = (pile) => piles()[1 - piles().indexOf(pile)];
/** @param {HTMLInputElement} pile */
const isTooMany = (pile) => number(pile.value) > CARD_POINTS;
/** NaN unless both are typed. */
const total = () => number(piles()[0].value) + number(piles()[1].value);
const disagree = () => Boolean(total() - CARD_POINTS) && !piles().some(isTooMany);

/** @param {number} points */
export const format = (points) => points.toLocaleString(document.documentElement.lang);

/** NaN while there is no count. */
export function attackPoints() {
  const [attack, defence] = piles();
  return attack.value ? number(attack.value) : CARD_POINTS - number(defence.value);
}

/** @param {HTMLInputElement} pile */
function keepOnly(pile) {
  otherThan(pile).value = "";
  isOneCount = false;
}

/** @param {number} points The attack's. */
export function enterPoints(points) {
  const [attack] = piles();
  attack.value = format(points);
  keepOnly(attack);
  activate(attack);
  replacing = true;
}

/**
 * @param {string} key
 * @param {HTMLInputElement} pile
 */
function type(key, pile) {
  // Erasing a digit of what is left, or giving it a half, changes the one count.
  if (!/\d/.test(key) && !pile.value && pile.placeholder) {
    pile.value = pile.placeholder;
    isOneCount = true;
  }
  if (isOneCount) keepOnly(pile);
  const points = number(pile.value) || 0;
  if (key === "erase") pile.value = points % 1 ? format(Math.floor(points)) : pile.value.slice(0, -1);
  else if (key === "½") pile.value = format(points % 1 ? Math.floor(points) : points + 0.5);
  // No pile has three digits, so a third starts again.
  else pile.value = replacing || points % 1 || points > 9 ? key : String(points * 10 + Number(key));
  replacing = false;
}

/** What stands in the verdict's place while the piles do not come to 91. */
export function disagreement() {
  if (part.one("[data-keyed]").closest("[hidden]") || !disagree()) return null;
  // A single digit is most often half of a number.
  if (/^\d$/.test(/** @type {HTMLInputElement | null} */ (active())?.value ?? "")) return {};
  const [attack, defence] = piles().map((pile) => format(number(pile.value)));
  const over = total() - CARD_POINTS;
  const isOne = new Intl.PluralRules(document.documentElement.lang).select(Math.abs(over)) === "one";
  const text = words[(isOne ? "one_" : "") + (over > 0 ? "too_many" : "missing")];
  return {
    headline: say(text, { points: format(Math.abs(over)) }),
    text: say(words.piles_sum, { attack, defence, total: format(total()) }),
    buttons: [
      element("button", { type: "button", "data-keep": "0" }, say(words.keep_attack, { points: attack })),
      element("button", { type: "button", "data-keep": "1" }, say(words.keep_defence, { points: defence })),
      element("button", { type: "button", "data-open-counter": "" }, words.count),
    ],
  };
}

/** @returns {string[][]} Why the deal cannot be saved, as a slot and a sentence. */
export function pileProblems() {
  if (piles().some(isTooMany)) return [["points", words.too_many_points]];
  return disagree() ? [["points", say(words.piles_disagree, { total: format(total()) })]] : [];
}

part.onKey(type);

on("focusin", (/** @type {{ target: HTMLElement }} */ { target }) => {
  if ("keyed" in target.dataset) replacing = true;
});

on("click", (/** @type {{ target: HTMLElement }} */ { target }) => {
  if (!target.dataset.keep) return;
  const kept = piles()[Number(target.dataset.keep)];
  keepOnly(kept);
  kept.focus({ preventScroll: true });
  fire("change");
});

on("entry:filled", () => {
  for (const pile of piles()) pile.value = pile.value.replace(/^\d+\.5$/, (text) => format(Number(text)));
  isOneCount = total() === CARD_POINTS;
  // After a reload, a pile with a single digit is the one that was being typed.
  const typed = piles().filter((pile) => pile.value);
  activate(typed.find((pile) => /^\d$/.test(pile.value)) ?? typed[0] ?? piles()[0]);
  replacing = false;
});

on("entry:arrange", (/** @type {CustomEvent<HTMLInputElement>} */ { detail: target }) => {
  if (isOneCount && piles().includes(target)) keepOnly(target);
  for (const pile of piles()) {
    const left = CARD_POINTS - number(otherThan(pile).value);
    pile.placeholder = left >= 0 ? format(left) : "";
    pile.setAttribute("aria-invalid", String(isTooMany(pile)));
  }
  part.one("[data-too-many]").hidden = !piles().some(isTooMany);
});
