// The form beside the sheet: it keeps a draft, and saves through the outbox.
import { all, choose, chosen, field, fire, form, on, read, shown, stored } from "../entry/fields.js";
import { blanks, fill, isComplete, preview, showHint, showRefusal, start } from "../entry/form.js";
import { isLive } from "../live.js";
import * as outbox from "./outbox.js";
import { coming, showTurn, showWaiting, turnAfter } from "./waiting.js";

const OPEN = "#new";
// How long Save waits for a refusal before it lets the game go on.
const PATIENCE = 1500;

const draft = stored("draft");
// The draft that was put aside to correct a waiting deal.
const aside = stored("draft-aside");
const game = await start();
// The draft that this tab's form shows, if one is begun. Another tab may have moved on from it.
let begun = null;
let saving = false;
let newShape, scrolledTo, stopWaiting;

function newId() {
  // crypto.randomUUID needs HTTPS.
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

// Shows the draft, or else a blank form for the sheet's next deal.
function reset() {
  if (newShape) {
    form.dataset.shape = newShape.dataset.shape;
    form.replaceChildren(...newShape.childNodes);
    newShape = null;
  }
  begun = draft.read();
  const { number, follows, dealer, lineup } = turnAfter();
  const blank = Object.entries({ id: newId(), number, follows, dealer });
  fill(new URLSearchParams(begun ?? [...blank, ...lineup.map((p) => ["lineup", p])]));
  showTitle();
  if (begun) preview();
  else showHint(form.dataset.blankText);
}

function keep() {
  begun = read().toString();
  draft.write(begun);
  showTitle();
}

function discard() {
  draft.write(aside.read());
  aside.write(null);
  for (const fold of all("details")) fold.open = false;
  reset();
}

// A correction left unsaved must not be taken for the next deal, and saved over the waiting one.
function dropCorrection() {
  if (field("amended").value) discard();
}

function turnToNextDeal() {
  dropCorrection();
  // Begun here, but finished on another phone.
  if (isOvertaken() && blanks(game).length) discard();
}

const labelOf = (input) => input?.parentElement.querySelector("span").textContent;

function showTitle() {
  const dealer = labelOf(form.querySelector("[name=dealer]:checked"));
  const contract = labelOf(form.querySelector(".contract-choice :checked"));
  const parts = [`${form.dataset.dealText} ${field("number").value}`, dealer, contract];
  document.getElementById("entry-title").textContent = parts.filter(Boolean).join(" · ");
}

function describe() {
  const said = shown("[data-field]").filter(
    (group) => !group.closest("[data-counter]") && group.dataset.field !== "lineup",
  );
  said.sort((a, b) => !a.closest(".contract-choice") - !b.closest(".contract-choice"));
  const facts = said.flatMap((group) => {
    const typed = shown("[data-keyed]:not([data-derived])", group).map((input) => input.value);
    const values = typed.length ? typed.join("/") : shown(":checked", group).map(labelOf).join(", ");
    const label = group.dataset.field === "contract" ? "" : `${group.getAttribute("aria-label")} `;
    return values ? label + values : [];
  });
  return [...(game.describe?.() ?? []), ...facts, field("note").value].filter(Boolean).join(" · ");
}

const isOpen = () => document.body.classList.contains("entering");

// The address says whether the form is open, so Back closes it and a reload keeps it.
function setOpen(open) {
  if (open === isOpen()) return;
  if (open) history.pushState("opened", "", OPEN);
  else if (history.state === "opened") history.back();
  else history.replaceState(null, "", location.pathname + location.search);
  showOpen(open);
}

function showOpen(open = location.hash === OPEN) {
  if (!open) dropCorrection();
  if (open === isOpen()) return;
  if (open) scrolledTo = scrollY;
  else stopWaiting?.();
  document.body.classList.toggle("entering", open);
  if (innerWidth < 900) scrollTo(0, open ? 0 : scrolledTo);
  const landing = open ? form : document.querySelector(".opener:not(:disabled)");
  landing?.focus({ preventScroll: true });
}

function showOutbox() {
  showWaiting();
  showTurn();
  if (saving) return;
  if (!begun || begun !== draft.read()) reset();
  // If the sheet has gone past this deal, Save asks whether it is the same one.
  if (begun && !field("amended").value && !isOvertaken()) followSheet();
}

// A row ahead of this deal may have come or gone, or the dealer been corrected.
function followSheet() {
  const { number, follows, dealer, lineup } = turnAfter();
  const fields = read();
  const moved = !fields.has("own_dealer") && fields.get("dealer") !== String(dealer);
  if (!moved && !lead()) return;
  fields.set("number", number);
  fields.set("follows", follows);
  if (moved) {
    fields.set("dealer", dealer);
    fields.delete("lineup");
    for (const player of lineup) fields.append("lineup", player);
  }
  draft.write(fields.toString());
  reset();
}

// How far the form's deal is ahead of the sheet's next one.
const lead = () => (field("amended").value ? 0 : field("number").value - turnAfter().number);
// A penalty or a missed deal takes a number too, but is not the deal being played.
const isOvertaken = () => lead() < 0 && field("follows").value !== turnAfter().follows;

on("entry:changed", keep);

on("change", ({ target }) => {
  if (target.name !== "dealer") return;
  field("own_dealer").value = "1";
  choose("lineup", ...(coming().lineups[target.value] ?? chosen("lineup")));
  fire("change");
});

on("reset", (event) => {
  event.preventDefault();
  discard();
});

// A shortcut, such as "All passed", stands in for the form's facts.
document.addEventListener("submit", async (event) => {
  if (!event.target.matches("#entry, [data-shortcut]")) return;
  event.preventDefault();
  const { name, value, textContent } = event.submitter;
  if (saving || (!name && !isComplete(game))) return;
  if (name) turnToNextDeal();
  const fields = read();
  if (name) fields.set(name, value);
  const id = fields.get("id");

  let refusal;
  saving = true;
  form.setAttribute("aria-busy", "true");
  // Only a form on screen waits for the reply: from the sheet, the next deal may be begun at once.
  const waits = !name && isLive() && !outbox.deals().length;
  if (waits) outbox.watched.set(id, (html) => (refusal = html));
  outbox.put(fields, name ? textContent : describe());
  draft.write(null);
  const sent = outbox.flush();
  if (waits) {
    const patience = new Promise((resolve) => setTimeout((stopWaiting = resolve), PATIENCE));
    await Promise.race([sent, patience]);
  }
  outbox.watched.delete(id);
  saving = false;
  form.removeAttribute("aria-busy");

  if (refusal) {
    keep();
    setOpen(true);
    return showRefusal(refusal);
  }
  discard();
  showOutbox();
  scrolledTo = 0;
  setOpen(false);
});

document.addEventListener("click", (event) => {
  const button = event.target.closest(".opener, [data-close], .entering .bar > :first-child");
  if (!button) return;
  event.preventDefault();
  const opens = button.matches(".opener");
  if (opens) turnToNextDeal();
  if (button.name) {
    choose(button.name, button.value);
    field(button.name).dispatchEvent(new Event("change", { bubbles: true }));
  }
  setOpen(opens);
});

document.addEventListener("outbox:amend", ({ detail: deal }) => {
  const fields = outbox.fieldsOf(deal);
  fields.set("amended", "1");
  if (!field("amended").value) aside.write(draft.read());
  draft.write(fields.toString());
  reset();
  setOpen(true);
});

document.addEventListener("live:updated", ({ detail }) => {
  const fresh = detail.page.getElementById("entry");
  newShape = fresh.dataset.shape === form.dataset.shape ? null : fresh;
  showOutbox();
  // The rules may have changed under the scores shown.
  if (begun && newShape) preview();
});
document.addEventListener("live:polled", () => {
  showWaiting();
  if (isLive()) outbox.flush();
});
document.addEventListener("outbox:changed", showOutbox);
for (const event of ["storage", "pageshow"]) addEventListener(event, showOutbox);
addEventListener("popstate", () => showOpen());
history.scrollRestoration = "manual";

reset();
showOutbox();
showOpen();
form.dataset.ready = "";
outbox.flush();
