// Shows the outbox on the sheet, and lets the scorer settle what is stuck in it.
import { isEnded } from "../live.js";
import { morph } from "../morph.js";
import * as outbox from "./outbox.js";
import { isOnSheet, pending, turnAfter } from "./turn.js";

const list = document.getElementById("waiting");
const template = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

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
