// What every deal's form does. A game's own module listens for these events on the form:
// "entry:filled" when all fields were set at once, and "entry:arrange" after any change.
import { byId, element } from "../../web/elements.js";
import { say, signed } from "../../games/reading.js";
import { all, chosen, field, fire, form, on, read, setText, shown, write } from "./fields.js";

// A remark moves the fields below it, so it waits until the thumb rests.
const REMARK_DELAY = 700;

const verdict = () => byId("verdict");
let game, settle, fieldsToSend, remarkTimer, placeRemarks;
let showsArithmetic = false;
// The facts that the server is being asked about.
let asked = null;

// `scoresOf` gives { headline, text, scores: [{ name, score, tone }] }, or null until the deal can be
// scored. Returns the game's module.
export async function start(scoresOf = () => null, fieldsOf = read) {
  [settle, fieldsToSend] = [scoresOf, fieldsOf];
  game = await import(form.querySelector("[data-script]").dataset.script);
  // A chip fires both events, and one is enough.
  on("input", (event) => event.target.type === "text" && changed(event));
  on("change", changed);
  return game;
}

export function fill(fields = read(), detail = {}) {
  asked = null;
  write(fields);
  for (const input of all("[data-keyed]")) input.inputMode = "none";
  for (const region of all("[aria-live]")) setText(region, "");
  showPlayers();
  fire("entry:filled", detail);
  fire("entry:arrange");
  clearRemarks();
}

function changed({ target }) {
  if (target.checked && target.closest("[data-kind=optional]")) {
    for (const input of all(`[name="${target.name}"]`)) input.checked = input === target;
  }
  showPlayers();
  fire("entry:arrange", target);
  fire("entry:changed");
  if (facts() !== asked) preview();
  if (target.type === "radio") showKeypadAfter(target);
}

// With large type the keys start out under the pinned scores. They come up once it is their turn.
export function showKeypadAfter(control = form) {
  const keypad = all("[data-keypad]").find((one) => one.offsetParent);
  const isAbove = (part) => part.compareDocumentPosition(keypad) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (!keypad || !isAbove(control)) return;
  const rows = shown("[data-kind=one]").filter(isAbove);
  if (rows.every((row) => shown(":checked", row).length)) keypad.scrollIntoView({ block: "nearest" });
}

function showPlayers() {
  const lineup = chosen("lineup");
  for (const part of field("lineup") ? all("[data-player]") : []) {
    part.hidden = !lineup.includes(part.dataset.player);
  }
}

function facts() {
  const fields = fieldsToSend();
  for (const name of ["accepted", "note", "open_hand"]) fields.delete(name);
  return fields.toString();
}

// The phone's own scores come at once. The server's arithmetic and warnings follow, if it answers.
export function preview() {
  showsArithmetic = verdict().querySelector("details")?.open ?? showsArithmetic;
  const objection = game.objection?.();
  if (objection) {
    asked = null;
    return showObjection(objection);
  }
  const settled = settle();
  if (settled) showScores(settled);
  else if (verdict().querySelector(".scores, .notice, .headline")) showHint();
  else clearRemarks();
  asked = facts();
  const isOutOfReach = document.querySelector(".local, #signal[data-state]:not([data-state=live])");
  if (navigator.onLine && !isOutOfReach) verdict().dispatchEvent(new Event("entry:preview"));
}

const announce = (...sentences) => setText(byId("said-verdict"), sentences.filter(Boolean).join(". "));

function show(...children) {
  verdict().replaceChildren(element("div", { class: "verdict" }, children));
  announce();
  clearRemarks();
}

export const showHint = (text = verdict().dataset.blankText) => show(element("p", { class: "hint" }, text));

function summaryOf(headline, text) {
  const result = headline && element("strong", { class: `headline ${headline.outcome}` }, headline.text);
  return element("p", { class: "summary" }, result, " ", element("span", {}, text));
}

function showScores({ headline, text, scores }) {
  const cellOf = ({ name, score, tone }) =>
    element("li", {}, element("small", {}, name), " ", element("b", { class: tone }, signed(score)));
  // The server's arithmetic will stand beside a headline, where the caption would only repeat it.
  show(summaryOf(headline, headline ? "" : text), element("ul", { class: "scores" }, scores.map(cellOf)));
  announce(text, ...scores.map(({ name, whole, score }) => `${whole ?? name} ${signed(score)}`));
}

// A game may have something to settle with the player before any scores, and buttons to do it.
function showObjection({ headline, text, buttons }) {
  if (!headline) return showHint();
  show(summaryOf({ text: headline, outcome: "disputed" }, text), element("div", { class: "answers" }, buttons));
  announce(headline, text);
}

// What a fold holds would otherwise open behind the pinned scores.
on("click", ({ target }) => {
  const fold = target.closest(".fold:not([open]) > summary")?.parentElement;
  if (fold) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
});

// htmx would also send the fields that are out of sight.
on("htmx:configRequest", (event) => {
  if (asked === null) return event.preventDefault();
  event.detail.path += `?${asked}`;
  event.detail.facts = asked;
});

on("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap &&= detail.requestConfig.facts === asked;
  showsArithmetic = verdict().querySelector("details")?.open ?? showsArithmetic;
});

// On the sheet htmx arrives after the form works, and a deal may be typed by then.
document.addEventListener("htmx:load", () => asked !== null && preview(), { once: true });

on("htmx:afterSwap", () => arrangeVerdict(REMARK_DELAY));

// Moves each of the server's remarks to the slot beside its field.
function arrangeVerdict(delay) {
  if (showsArithmetic) verdict().querySelector("details")?.setAttribute("open", "");
  const { warnings } = verdict().firstElementChild.dataset;
  const remarks = all("[data-for]", verdict());
  for (const remark of remarks) remark.remove();
  clearRemarks();
  if (!remarks.length) return;
  placeRemarks = () => {
    clearRemarks();
    for (const remark of remarks) slotFor(remark.dataset.for).append(remark);
    if (field("accepted")) field("accepted").value = warnings;
    announce(...remarks.map((remark) => remark.textContent));
    // "Save anyway" must never show without its reason.
    const unseen = remarks.filter((remark) => !isInSight(remark));
    verdict().firstElementChild.append(...unseen.map((remark) => remark.cloneNode(true)));
  };
  remarkTimer = setTimeout(placeRemarks, delay);
}

// The verdict that came with the page.
export function showRefusal(html) {
  verdict().innerHTML = html;
  arrangeVerdict(0);
}

// Whether a row still needs something, by its kind.
const IS_BLANK = {
  one: (inputs) => !inputs.some((input) => input.checked),
  typed: (inputs) => inputs.some((input) => !input.value.trim()),
  either: (inputs) => inputs.every((input) => !input.value.trim()),
};

// Each blank's slot, and what to say there.
function blanks(part) {
  if (part.needsNothing?.()) return [];
  const rows = shown("[data-kind]").filter((row) => IS_BLANK[row.dataset.kind]?.(shown("input", row)));
  const textFor = (row) => say(verdict().dataset.missingText, { field: row.getAttribute("aria-label") });
  return [...(part.missing?.() ?? []), ...rows.map((row) => [row.dataset.field, textFor(row)])];
}

// Whether the deal can be saved. If not, or if a remark has yet to be read, shows it.
export function isReady(part) {
  const missing = blanks(part);
  if (missing.length) return refuse(missing);
  const isUnread = Boolean(placeRemarks);
  placeRemarks?.();
  const remark = form.querySelector(isUnread ? "[data-for]" : ".error[data-for]");
  reveal(remark);
  return !remark;
}

export function refuse(problems) {
  asked = null;
  clearRemarks();
  for (const [slot, text] of problems) slotFor(slot).append(element("p", { class: "notice error" }, text));
  reveal(form.querySelector(".slot .error, .verdict .error"));
  return false;
}

function slotFor(name) {
  const slot = shown("[data-slot]").find((element) => element.dataset.slot === name);
  slot?.closest("details")?.setAttribute("open", "");
  return slot ?? verdict().firstElementChild;
}

function clearRemarks() {
  clearTimeout(remarkTimer);
  placeRemarks = null;
  for (const remark of all(".slot .notice, .verdict .notice")) remark.remove();
  if (field("accepted")) field("accepted").value = "";
}

function isInSight(remark) {
  const { x, y, width, height } = remark.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === remark;
}

function reveal(remark) {
  if (!remark) return;
  fire("entry:reveal", remark);
  announce(...all(".slot .notice, .verdict .error").map((each) => each.textContent));
  if (remark.matches(".error")) focusFieldOf(remark);
  remark.scrollIntoView({ block: "nearest" });
  if (document.activeElement.closest(".fields")) document.activeElement.scrollIntoView({ block: "nearest" });
}

function focusFieldOf(remark) {
  const slot = remark.closest("[data-slot]");
  const row = slot && (form.querySelector(`[data-field="${slot.dataset.slot}"]`) ?? slot.parentElement);
  const inputs = row ? all("input:enabled", row).filter((input) => input.offsetParent) : [];
  (inputs.find((input) => input.matches("[data-keyed]") && !input.value) ?? inputs[0])?.focus({ preventScroll: true });
}
