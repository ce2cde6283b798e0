// The sheet's form: the next deal, a correction, an inserted deal or free scores. The address says
// which (#new, #correct=ID, #before=ID, #free), so Back closes the form and a reload keeps it.
import { byId, element } from "../../web/elements.js";
import {
  all,
  arrangeSeats,
  choose,
  chosen,
  field,
  fire,
  form,
  hintOf,
  lineupIn,
  on,
  read,
  setText,
  showShortName,
  write,
} from "../entry/fields.js";
import { fill, isReady, preview, refuse, showHint, showKeypadAfter } from "../entry/form.js";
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
// The next deal's draft has a key of its own. The others share one, by address.
const nextKey = () => `${table.queue.id}:form`;
const othersKey = () => `${table.queue.id}:other-forms`;
const otherDrafts = () => storage.read(othersKey()) ?? {};
const keptAt = (address) => (address === NEW ? storage.read(nextKey()) : otherDrafts()[address]);
const keep = () => store(draft.address, { ...draft, fields: read().toString() });
const pairs = (name, values) => values.map((value) => [name, value]);

// Null forgets the draft.
function store(address, kept) {
  if (address === NEW) return storage.write(nextKey(), kept);
  const others = Object.entries({ ...otherDrafts(), [address]: kept }).filter(([, one]) => one);
  storage.write(othersKey(), others.length ? Object.fromEntries(others) : null);
}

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
  const found = keptAt(address) ?? blankDraft(address);
  if (!found) return false;
  draft = found;
  const fields = new URLSearchParams(draft.fields);
  const isPast = address.includes("=");
  for (const one of all("[data-part]")) one.hidden = (one.dataset.part === "free") !== Boolean(fields.get("free"));
  for (const one of all("[data-past-only]")) one.hidden = !isPast;
  byId("dealer-row").hidden = Boolean(fields.get("free"));
  if (!isOpen()) byId("table-fold").open = Boolean(fields.get("free") || fields.get("note"));
  write(fields);
  offerTables();
  const { seating } = seatsNow();
  arrangeSeats([...(draft.was?.lineup ?? []), ...seating]);
  // A past deal may involve someone who has since left.
  for (const input of all("[name=dealer], [name=lineup]")) {
    const player = Number(input.value);
    const isOffered = isPast || seating.includes(player) || lineupIn(fields).includes(player);
    input.parentElement.hidden = player >= table.names.length || !isOffered;
    showShortName(input.nextElementSibling, table.short[player], table.names[player]);
  }
  fill(fields);
  offerTables();
  showHint();
  if (draft.touched || draft.was) preview();
  return true;
}

// The turn of a new or inserted deal at each of the two tables, if the players changed just there.
function turnsByTable() {
  const { sheet, scoring } = table;
  const following = rowWith(field("before").value);
  if (!following && draft.address !== NEW) return null;
  const later = following ? turnAt(sheet, following.number, scoring) : sheet.next;
  const deals = sheet.deals.slice(0, later.number - 1);
  const seats = deals.at(-1)?.table;
  if (!seats || (same(seats.seating, later.table.seating) && seats.playing === later.table.playing)) return null;
  return { earlier: turnAt({ ...sheet, table: seats, deals, chosen: null }, later.number, scoring), later };
}

// By whoever tells it from the other table. Empty if the same people sit at both.
function nameOfTable({ seating }, { seating: other }) {
  const onlyAt = (one, two) => one.filter((player) => !two.includes(player)).map((player) => table.short[player]);
  const [present, absent] = [onlyAt(seating, other).join(", "), onlyAt(other, seating).join(", ")];
  return present ? say(words.tables.with, { names: present }) : absent && say(words.tables.without, { names: absent });
}

const chosenTurn = () => turnsByTable()?.[chosen("table")[0]];
const isAtEarlierTable = () => chosen("table")[0] === "earlier" && Boolean(chosenTurn());
// The seats as they were at that deal.
const seatsNow = () => (chosenTurn() ?? rowWith(field("before").value || draft.was?.id) ?? table.sheet).table;

// The next deal is nearly always the present table's. For an inserted one, neither is safe to propose.
function offerTables() {
  const turns = turnsByTable();
  byId("which-table").hidden = !turns;
  if (!turns) return;
  if (draft.address === NEW && !chosen("table").length) choose("table", "later");
  for (const input of all("[name=table]")) {
    const [turn, other] = input.value === "later" ? [turns.later, turns.earlier] : [turns.earlier, turns.later];
    setText(input.nextElementSibling, nameOfTable(turn.table, other.table) || words.tables[input.value]);
    setText(hintOf(input), turn.lineup.map((player) => table.short[player]).join(", "));
  }
}

function seatAtChosenTable() {
  const { dealer, lineup: playing } = chosenTurn();
  field("own_dealer").value = field("own_lineup").value = "";
  store(draft.address, { ...draft, fields: withPlayers(dealer, playing) });
  load(draft.address);
  showContext();
}

function withPlayers(dealer, playing) {
  const others = [...read()].filter(([name]) => name !== "dealer" && name !== "lineup");
  return new URLSearchParams([...others, ["dealer", dealer], ...pairs("lineup", playing)]).toString();
}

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

export function settleForm() {
  const row = content();
  const settled = row && settle(row);
  if (!settled) return null;
  const scores = settled.scores.map((score, seat) => ({ ...score, whole: table.names[row.lineup[seat]] }));
  return { ...settled, scores, headline: part().headline?.(row.deal) };
}

// The turns saved since this form was opened. One of them may be the same hand.
const overtaking = () =>
  draft.address === NEW ? turnsSince(field("follows").value || null, table.sheet.deals, table.state) : [];

// The dealer and players of the next deal follow the table, unless they were picked by hand.
function followSheet() {
  offerTables();
  const [{ follows }, next, seats] = [table.sheet, chosenTurn() ?? table.sheet.next, seatsNow()];
  const dealer = field("own_dealer").value ? Number(chosen("dealer")[0]) : next.dealer;
  const playing = field("own_lineup").value ? lineup() : lineupFor(seats, dealer);
  const hasNewPlayers = !same(playing, lineup());
  const hasMoved = hasNewPlayers || chosen("dealer")[0] !== String(dealer);
  field("number").value = next.number;
  field("follows").value = follows ?? "";
  draft.hasNewPlayers ||= hasNewPlayers;
  store(NEW, { ...draft, fields: withPlayers(dealer, playing) });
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
  const { sheet, short } = table;
  const [dealer] = chosen("dealer");
  const isFree = field("free").value;
  const [kind] = draft.address.split("=");
  const contract = form.querySelector("[data-part]:not([hidden]) .contract-choice :checked + span");
  const title = say(words.titles[kind], { number: field("number").value });
  setText(byId("entry-title"), contract ? `${title} · ${contract.textContent}` : title);
  setText(byId("entry-dealer"), isFree ? "" : `${say(words.dealtBy, { name: short[dealer] })} · `);
  if (isOpen()) markDealer(isFree ? null : dealer);
  else markDealer(sheet.finished || sheet.playedOut || sheet.askDealer ? null : sheet.next.dealer);

  const since = overtaking();
  const playing = say(words.playing, { names: namesOf(lineup()).join(", ") });
  const showsPlayers = draft.hasNewPlayers || kind === "before" || (draft.was && !same(draft.was.lineup, lineup()));
  const notice = showsPlayers && byId("which-table").hidden && element("p", { class: "notice" }, playing);
  refill("context", [since.length ? askIfSameHand(since) : notice]);
  showUnfinished();
}

// The dock keeps in sight what was entered and not saved: a bid before the play, half a correction.
function showUnfinished() {
  const isOffered = ({ address, touched }) => touched && address !== draft.address && blankDraft(address);
  const others = Object.values(otherDrafts()).filter(isOffered);
  const lines = others.map(({ address }) => {
    const [kind, id] = address.split("=");
    const title = say(words.titles[kind], { number: rowWith(id)?.number });
    return unfinishedLine(address, say(words.unfinished, { form: title }));
  });
  const hasBid = draft.address === NEW && draft.touched && !byId("starting").hidden && !overtaking().length;
  const bid = hasBid && table.parts.game.bid?.(table.names);
  if (bid) lines.push(unfinishedLine(NEW, bid));
  refill("unfinished", lines);
  byId("unfinished").hidden = !lines.length;
}

function unfinishedLine(address, text) {
  const isBid = address === NEW;
  const bin = form.querySelector("[type=reset] svg").cloneNode(true);
  const label = say(words.discard, { form: text });
  return element(
    "div",
    { class: isBid ? "buttons bid" : "buttons" },
    element("button", { type: "button", "data-discard": address, "aria-label": label }, bin),
    element("button", { type: "button", class: isBid ? "primary opener" : "resume", "data-address": address }, text),
  );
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
  // A form that was only looked at may show a deal as it no longer is.
  if (address !== NEW && !keptAt(address)?.touched) store(address, null);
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
  if (wasOpen && address !== left.address && !keptAt(left.address)?.touched) store(left.address, null);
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
  if (open && !draft.was) showKeypadAfter();
}

function pick([name, value]) {
  const { touched } = draft;
  choose(name, value);
  field(name).dispatchEvent(new Event("change", { bubbles: true }));
  draft.touched = touched;
}

// Forgets a draft, and offers it back.
function discard(address, message) {
  const kept = keptAt(address);
  store(address, null);
  if (kept?.touched) showToast(message, () => bringBack(kept));
  if (address === draft.address) load(address);
  if (isOpen()) keep();
  showContext();
}

function bringBack(kept) {
  store(kept.address, kept);
  openForm(kept.address);
}

const clear = () => discard(draft.address, words.cleared);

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
  const place = { follows: fields.get("follows"), before: fields.get("before") ?? undefined, number: Number(fields.get("number")) };
  const earlierTable = isAtEarlierTable();
  const ownDealer = earlierTable || Boolean(fields.get("own_dealer") || fields.get("own_lineup"));
  store(address, null);
  if (!address.includes("=")) scrolledTo = 0;
  closeForm();
  if (was) actions.correct(was, change);
  else actions.add({ ...change, ...place, id, ownDealer, earlierTable });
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
  if (target.name === "table") seatAtChosenTable();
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
  const button = event.target.closest(".opener, .resume, [data-discard], [data-close], .entering .bar > :first-child");
  if (!button) return;
  event.preventDefault();
  const { address = NEW, discard: dropped } = button.dataset;
  if (dropped) return discard(dropped, words.cleared);
  if (button.matches(".opener, .resume")) return openForm(address, button.name ? [button.name, button.value] : null);
  const left = draft.address;
  closeForm();
  // Back keeps whatever was entered. Close gives up any form but the next deal's.
  if (left !== NEW && "close" in button.dataset) discard(left, words.notSaved);
}

export function listenToForm() {
  on("entry:changed", noteChange);
  on("entry:moved", keep);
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
  addEventListener("storage", ({ key }) => key === nextKey() && !isOpen() && load(NEW) && showContext());
  history.scrollRestoration = "manual";
}
