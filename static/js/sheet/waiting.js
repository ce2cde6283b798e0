// The outbox as the sheet shows it: the deals that wait, what to do about one that is stuck, and
// whose turn it is after them.
import { isEnded } from "../live.js";
import { morph } from "../morph.js";
import * as outbox from "./outbox.js";

const list = document.getElementById("waiting");
const template = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

export const coming = () => JSON.parse(document.getElementById("dock").dataset.coming);

const isOnSheet = (deal) => Boolean(document.getElementById(`deal-${deal.id}`));
const pending = () => outbox.deals().filter((deal) => !deal.dropped && !isOnSheet(deal));

// From the turns that the page carries.
export function turnAfter(waiting = pending()) {
  let { number, follows, dealers, endless, lineups, seating } = coming();
  for (const fields of waiting.map(outbox.fieldsOf)) {
    const at = Math.max(0, dealers.indexOf(Number(fields.get("dealer"))));
    const [dealer] = dealers.slice(at);
    const others = [...dealers.slice(at + 1), ...dealers.slice(0, at)];
    const dealsAgain = fields.has("passed") && fields.getAll("lineup").length < seating.length;
    dealers = dealsAgain ? [dealer, ...others] : endless ? [...others, dealer] : others;
    number = Number(fields.get("number")) + 1;
    follows = fields.get("id");
  }
  const dealer = dealers[0] ?? seating[0];
  return { number, follows, dealer, lineup: lineups[dealer], over: !dealers.length };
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
  const own = pending().map(outbox.fieldsOf).filter((fields) => fields.get("dealer") === String(dealer));
  for (const button of document.querySelectorAll("[data-used-by]")) {
    button.disabled =
      over ||
      button.dataset.usedBy.split(" ").includes(String(dealer)) ||
      own.some((fields) => fields.get(button.name) === button.value);
  }
}

export function showWaiting() {
  const deals = outbox.deals().filter((deal) => !deal.dropped && !outbox.watched.has(deal.id));
  const fresh = list.cloneNode();
  // Newest first like the sheet, except that what needs a decision comes before all.
  fresh.append(...deals.reverse().sort((a, b) => !a.trouble - !b.trouble).map(itemFor));
  morph(list, fresh);
  const count = document.getElementById("waiting-count");
  const text = deals.length ? ` · ${list.dataset.countText.replace("#", deals.length)}` : "";
  if (count.textContent !== text) count.textContent = text;
}

function itemFor(deal) {
  const item = template("waiting-deal");
  const trouble = item.querySelector("[data-trouble]");
  item.id = `waiting-${deal.id}`;
  const number = outbox.fieldsOf(deal).get("number");
  item.querySelector("[data-caption]").textContent = `${number} · ${deal.caption}`;
  trouble.innerHTML = deal.trouble?.html ?? "";
  if (deal.trouble?.status === 422) trouble.replaceChildren(...trouble.querySelectorAll(".notice"));
  if (isEnded()) trouble.replaceChildren(template("link-ended"));
  return item;
}

function behind(id) {
  const deals = pending();
  return deals.slice(deals.findIndex((deal) => deal.id === id) + 1);
}

function renumber(deals, by) {
  for (const deal of deals) {
    outbox.amend(deal.id, [["number", Number(outbox.fieldsOf(deal).get("number")) + by]]);
  }
}

function drop(deal) {
  // After a conflict, someone else's deal holds its number; otherwise the rest close the gap.
  const wasTwin = deal.trouble?.status === 409 && deal.trouble.html.includes("data-theirs");
  if (!wasTwin && !isOnSheet(deal)) renumber(behind(deal.id), -1);
  outbox.drop(deal.id);
}

function retry(deal, changes) {
  const was = outbox.fieldsOf(deal);
  const rest = isOnSheet(deal) ? [] : behind(deal.id);
  outbox.amend(deal.id, changes);
  if (!changes.has("number")) return;
  renumber(rest, changes.get("number") - was.get("number"));
  if (changes.get("dealer") === was.get("dealer")) return;
  // The deal has moved round the table, and so have those behind it.
  for (const { id } of rest) {
    const earlier = pending().slice(0, -behind(id).length - 1);
    outbox.amend(id, [["dealer", turnAfter(earlier).dealer]]);
  }
}

list.addEventListener("click", (event) => {
  const button = event.target.closest("button, a");
  const deal = outbox.deals().find(({ id }) => button?.closest(`#waiting-${id}`));
  if (!deal) return;
  event.preventDefault();
  if ("drop" in button.dataset) drop(deal);
  else if (button.name === "retry") retry(deal, new URLSearchParams(button.value));
  else document.dispatchEvent(new CustomEvent("outbox:amend", { detail: deal }));
  outbox.flush();
});
