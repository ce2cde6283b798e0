// Whose deal it is once the waiting deals are counted, from the turns that the page carries.
import { deals, fieldsOf } from "./outbox.js";

const coming = () => JSON.parse(document.getElementById("dock").dataset.coming);

export const isOnSheet = (deal) => Boolean(document.getElementById(`deal-${deal.id}`));
export const pending = () => deals().filter((deal) => !deal.dropped && !isOnSheet(deal));

export function turnAfter(waiting = pending()) {
  let { number, dealers, endless, lineups, seating } = coming();
  for (const fields of waiting.map(fieldsOf)) {
    const at = Math.max(0, dealers.indexOf(Number(fields.get("dealer"))));
    const [dealer] = dealers.slice(at);
    const others = [...dealers.slice(at + 1), ...dealers.slice(0, at)];
    const dealsAgain = fields.has("passed") && fields.getAll("lineup").length < seating.length;
    dealers = dealsAgain ? [dealer, ...others] : endless ? [...others, dealer] : others;
    number = Number(fields.get("number")) + 1;
  }
  const dealer = dealers[0] ?? seating[0];
  return { number, dealer, lineup: lineups[dealer], over: !dealers.length };
}

export function showTurn() {
  const { names, seating } = coming();
  const { number, dealer, lineup, over } = turnAfter();
  const out = seating.filter((player) => !lineup.includes(player));
  const texts = { number, dealer: names[dealer], out: out.map((p) => names[p]).join(", ") };
  for (const part of document.querySelectorAll("[data-turn]")) {
    if (part.textContent !== String(texts[part.dataset.turn])) {
      part.textContent = texts[part.dataset.turn];
    }
  }
  for (const total of document.querySelectorAll("#totals li")) {
    const deals = total.id === `total-${dealer}` && Boolean(document.getElementById("turn"));
    total.classList.toggle("dealer", deals);
  }
  // A choice that each dealer has once, such as a Barbu contract.
  const own = pending().map(fieldsOf).filter((fields) => fields.get("dealer") === String(dealer));
  for (const button of document.querySelectorAll("[data-used-by]")) {
    button.disabled =
      over ||
      button.dataset.usedBy.split(" ").includes(String(dealer)) ||
      own.some((fields) => fields.get(button.name) === button.value);
  }
}
