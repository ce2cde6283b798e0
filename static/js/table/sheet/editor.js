// The sheet's form: the next deal, a correction, an inserted deal or free scores. The address says
// which (#new, #correct=ID, #before=ID, #free), so Back closes the form and a reload keeps it.
import { byId, element } from "../../web/elements.js";
import { all, choose, chosen, field, fire, form, lineupIn, on, read, setText } from "../entry/fields.js";
import { fill, isReady, preview, refuse, showHint } from "../entry/form.js";
import { say } from "../../games/reading.js";
import { turnsSince } from "../queue/review.js";
import { newId, storage } from "../queue/storage.js";
import { lineupFor, same, scored, turnAt } from "../session/projection.js";
import { lastTurnId } from "../session/turns.js";
import * as actions from "./actions.js";
import { markDealer, refill } from "./drawing.js";
import { showToast, words } from "./sheet.js";
import { canChange, namesOf, rowWith, settle, table } from "./table.js";

const NEW = "new";
// { address, fields, touched, hasNewPlayers, was }. `was` is the deal as it stood when its correction began.
let draft = { address: NEW };
let scrolledTo = 0;
// What the dock's button chose, when it opened a form that others had already overtaken.
let lateChoice = null;

export const isOpen = () => document.body.classList.contains("entering");
const part = () => (field("free").value ? table.parts.free : table.parts.game);
// The next deal's draft is kept while another form is open.
const keyOf = (address) => `${table.queue.id}:${address === NEW ? "form" : "other-form"}`;
const keep = () => storage.write(keyOf(draft.address), { ...draft, fields: read().toString() });
const pairs = (name, values) => values.map((value) => [name, value]);

function addressInBar() {
  const [address] = location.hash.slice(1).split("&");
  return /^(new|free|(correct|before)=[\w-]+)$/.test(address) ? address : null;
}

// Null if the address names a deal that cannot be changed.
function blankDraft(address) {
  const { sheet, scoring } = table;
  const [kind, id] = address.split("=");
  const row = rowWith(id);
  if ((id && !row) || (kind === "free" && !table.parts.free)) return null;
  if (kind === "correct" && !canChange(row)) return null;
  const turn = kind === "correct" ? row : row ? turnAt(sheet, row.number, scoring) : sheet.next;
  const lineup = kind === "free" ? sheet.table.seating : turn.lineup;
  const follows = lastTurnId(sheet.deals.slice(0, turn.number - 1)) ?? "";
  const own = { id: newId(), number: turn.number, dealer: turn.dealer, follows };
  if (kind === "before") own.before = id;
  if (kind === "free" || (kind === "correct" && row.deal.manual)) own.free = 1;
  if (kind === "correct") Object.assign(own, { id, version: row.version, note: row.note });
  const facts = kind === "correct" ? table.parts[own.free ? "free" : "game"].fields(row.deal, lineup) : [];
  const fields = new URLSearchParams([...Object.entries(own), ...pairs("lineup", lineup), ...facts]);
  return { address, fields: fields.toString(), was: kind === "correct" ? actions.asShown(row) : undefined };
}

function load(address) {
  const kept = storage.read(keyOf(address));
  const found = kept?.address === address ? kept : blankDraft(address);
  if (!found) return false;
  draft = found;
  const fields = new URLSearchParams(draft.fields);
  const isPast = address.includes("=");
  for (const one of all("[data-part]")) one.hidden = (one.dataset.part === "free") !== Boolean(fields.get("free"));
  for (const one of all("[data-past-only]")) one.hidden = !isPast;
  byId("dealer-row").hidden = Boolean(fields.get("free"));
  if (!isOpen()) byId("table-fold").open = Boolean(fields.get("free") || fields.get("note"));
  // A past deal may involve someone who has since left.
  for (const input of all("[name=dealer], [name=lineup]")) {
    const player = Number(input.value);
    const isOffered = isPast || table.sheet.table.seating.includes(player) || lineupIn(fields).includes(player);
    input.parentElement.hidden = player >= table.names.length || !isOffered;
    setText(input.nextElementSibling, table.short[player] ?? "");
  }
  fill(fields, { resumed: Boolean(draft.touched) });
  showHint();
  if (draft.touched || draft.was) preview();
  return true;
}

// The seats as they were at that deal, which the order of the chips may not follow.
const seatsNow = () => (rowWith(field("before").value || draft.was?.id) ?? table.sheet).table;

function lineup() {
  const playing = chosen("lineup").map(Number);
  const { was } = draft;
  if (was && same([...was.lineup].sort(), [...playing].sort())) return was.lineup;
  return [...new Set([...seatsNow().seating, ...playing])].filter((player) => playing.includes(player));
}

export function fieldsInSeatOrder() {
  const others = [...read()].filter(([name]) => name !== "lineup");
  return new URLSearchParams([...others, ...pairs("lineup", lineup())]);
}

function content(fields = read()) {
  const deal = part().facts(fields, lineup());
  return deal && { deal, dealer: Number(fields.get("dealer")), lineup: lineup(), note: fields.get("note") ?? "" };
}

export const settleForm = () => content() && settle(content());

// The turns saved since this form was opened. One of them may be the same hand.
const overtaking = () =>
  draft.address === NEW ? turnsSince(field("follows").value || null, table.sheet.deals, table.state) : [];

// The dealer and players of the next deal follow the table, unless they were picked by hand.
function followSheet() {
  const { next, follows, table: seats } = table.sheet;
  const dealer = field("own_dealer").value ? Number(chosen("dealer")[0]) : next.dealer;
  const playing = field("own_lineup").value ? lineup() : lineupFor(seats, dealer);
  const hasNewPlayers = !same(playing, lineup());
  const hasMoved = hasNewPlayers || chosen("dealer")[0] !== String(dealer);
  field("number").value = next.number;
  field("follows").value = follows ?? "";
  const fields = [...read()].filter(([name]) => name !== "dealer" && name !== "lineup");
  const moved = new URLSearchParams([...fields, ["dealer", dealer], ...pairs("lineup", playing)]);
  draft.hasNewPlayers ||= hasNewPlayers;
  storage.write(keyOf(NEW), { ...draft, fields: moved.toString() });
  if (hasMoved) load(NEW);
}

// After any change to the sheet. `isReplaced` says that the form's markup is new.
export function refreshForm(isReplaced) {
  if (isReplaced || !isOpen()) load(draft.address) || load(NEW);
  const isBegun = isOpen() || draft.touched;
  if (draft.address === NEW && isBegun && !overtaking().length) followSheet();
  showContext();
}

function showContext() {
  const { sheet, names } = table;
  const [dealer] = chosen("dealer");
  const isFree = field("free").value;
  const kind = isFree && !draft.was ? "free" : draft.address.split("=")[0];
  const contract = form.querySelector("[data-part]:not([hidden]) .contract-choice :checked + span");
  const title = say(words.titles[kind], { number: field("number").value });
  setText(byId("entry-title"), contract ? `${title} · ${contract.textContent}` : title);
  setText(byId("entry-dealer"), isFree ? "" : `${say(words.dealtBy, { name: names[dealer] })} · `);
  if (isOpen()) markDealer(isFree ? null : dealer);
  else markDealer(sheet.finished || sheet.playedOut || sheet.askDealer ? null : sheet.next.dealer);

  const since = overtaking();
  const playing = say(words.playing, { names: namesOf(lineup()).join(", ") });
  const showsPlayers = draft.hasNewPlayers || kind === "before" || (draft.was && !same(draft.was.lineup, lineup()));
  refill("context", [since.length ? askIfSameHand(since) : showsPlayers && element("p", { class: "notice" }, playing)]);
}

function askIfSameHand(since) {
  const saved = since.map((row) => element("b", {}, `${say(words.deal, row)} · ${settle(row)?.text}`));
  const button = (value) => element("button", { type: "button", "data-hand-is": value }, words.answers[value]);
  const buttons = element("div", { class: "actions" }, button("clear"), button("goOn"));
  return element("div", { class: "notice warning overtaken" }, words.overtaken, saved, buttons);
}

export function openForm(address, choice) {
  if (!table.page.canScore || !blankDraft(address)) return;
  showToast();
  if (isOpen()) history.replaceState(history.state, "", `#${address}`);
  else history.pushState("opened", "", `#${address}`);
  showAddressed(choice);
}

function closeForm() {
  if (!isOpen()) return;
  // Going back takes a moment, during which the form must already be closed.
  const wasPushed = history.state === "opened";
  history.replaceState(null, "", location.pathname + location.search);
  if (wasPushed) history.back();
  showAddressed();
}

// `choice` is a field that the dock's button has already filled in.
export function showAddressed(choice = [...new URLSearchParams(location.hash.split("&")[1])][0]) {
  const [wasOpen, left] = [isOpen(), draft];
  const address = addressInBar();
  if (wasOpen && address !== left.address) leave(left);
  const open = Boolean(address) && table.page.canScore && load(address);
  if (!open) load(NEW);
  if (open && !wasOpen) scrolledTo = scrollY;
  document.body.classList.toggle("entering", open);
  lateChoice = open && overtaking().length ? choice ?? [] : null;
  if (open && choice && field(choice[0])) pick(choice);
  if (open) keep();
  refreshForm();
  if (open === wasOpen) return;
  // Android scrolls to what takes the focus, whatever it is told. So the scrolling comes second.
  (open ? form : byId("dock")).focus({ preventScroll: true });
  if (!byId("deals").offsetParent || !form.offsetParent) scrollTo(0, open ? 0 : scrolledTo);
}

function pick([name, value]) {
  const { touched } = draft;
  choose(name, value);
  field(name).dispatchEvent(new Event("change", { bubbles: true }));
  draft.touched = touched;
}

// Only the next deal's form keeps what was entered. Any other offers it back.
function leave(left) {
  const key = keyOf(left.address);
  const kept = storage.read(key);
  if (left.address === NEW && kept?.touched) return;
  storage.write(key, null);
  if (kept?.touched) showToast(words.notSaved, () => bringBack(kept));
}

function bringBack(kept) {
  storage.write(keyOf(kept.address), kept);
  openForm(kept.address);
}

function clear() {
  const kept = storage.read(keyOf(draft.address));
  storage.write(keyOf(draft.address), null);
  if (kept?.touched) showToast(words.cleared, () => bringBack(kept));
  load(draft.address);
  if (isOpen()) keep();
  showContext();
}

function save({ name, value }) {
  const fields = read();
  if (name) fields.set(name, value);
  // The session can bring a newcomer before the form that has a place for them.
  const lacksPlayer = table.sheet.next.lineup.some((player) => player >= all("[name=lineup]").length);
  if (lacksPlayer && draft.address === NEW) return refuse([["", words.formBehind]]);
  if (!name && !isReady(part())) return;
  const row = content(fields);
  const scores = row && scored(table.sheet, row, table.scoring).scores;
  if (!scores) return refuse([["", words.unscorable]]);

  const { was, address } = draft;
  const change = { ...row, scores, accepted: fields.get("accepted")?.split(" ") };
  // Another tab may have saved this draft already.
  const id = rowWith(fields.get("id")) ? newId() : fields.get("id");
  const place = { follows: fields.get("follows"), before: fields.get("before") ?? undefined };
  const ownDealer = Boolean(fields.get("own_dealer") || fields.get("own_lineup"));
  storage.write(keyOf(address), null);
  if (!address.includes("=")) scrolledTo = 0;
  closeForm();
  if (was) actions.correct(was, change);
  else actions.add({ ...change, ...place, id, ownDealer });
}

// A shortcut in the dock, such as "All passed", is a whole deal.
export function saveShortcut({ name, value }) {
  const { next, follows } = table.sheet;
  const deal = table.parts.game.facts(new URLSearchParams([[name, value]]), next.lineup);
  actions.add({ id: newId(), deal, dealer: next.dealer, lineup: next.lineup, note: "", follows });
}

function noteChange() {
  draft.touched = true;
  keep();
  showContext();
}

function noteChoiceOfPlayers({ target }) {
  if (target.name === "lineup") field("own_lineup").value = "1";
  if (target.name !== "dealer") return;
  field("own_dealer").value = "1";
  // Where someone sits out, it depends on who deals.
  const [seats, dealer] = [seatsNow(), Number(target.value)];
  const sitsOut = seats.playing < seats.seating.length && seats.seating.includes(dealer);
  if (sitsOut && !field("own_lineup").value) choose("lineup", ...lineupFor(seats, dealer));
  fire("change");
}

// The two buttons of askIfSameHand.
function takeAnswer({ target }) {
  const { handIs } = target.dataset;
  if (!handIs) return;
  if (handIs === "goOn") {
    followSheet();
  } else {
    clear();
    if (!lateChoice) closeForm();
    else if (lateChoice.length) pick(lateChoice);
  }
  if (isOpen()) keep();
  showContext();
}

function openOrClose(event) {
  const button = event.target.closest(".opener, [data-close], .entering .bar > :first-child");
  if (!button) return;
  event.preventDefault();
  if (button.matches(".opener")) openForm(NEW, button.name ? [button.name, button.value] : null);
  else closeForm();
}

export function listenToForm() {
  on("entry:changed", noteChange);
  on("change", noteChoiceOfPlayers);
  on("click", takeAnswer);
  on("submit", (event) => {
    event.preventDefault();
    save(event.submitter);
  });
  on("reset", (event) => {
    event.preventDefault();
    clear();
  });
  document.addEventListener("click", openOrClose);
  addEventListener("popstate", () => showAddressed());
  // Where the form stands beside the sheet, it shows what another tab is entering.
  addEventListener("storage", ({ key }) => key === keyOf(NEW) && !isOpen() && load(NEW) && showContext());
  history.scrollRestoration = "manual";
}
