// What every deal's form does. A game's own module listens for these events on the form:
// "entry:filled" when all fields were set at once, and "entry:arrange" after any change.
import { byId, element } from "../../web/elements.js";
import { signed } from "../../games/reading.js";
import { all, chosen, field, fire, form, on, read, shown, write } from "./fields.js";

// A remark moves the fields below it, so it waits until the thumb rests.
const REMARK_DELAY = 700;

const verdict = () => byId("verdict");
let settle, fieldsToSend, remarkTimer, placeRemarks;
let showsArithmetic = false;
// The facts that the server is being asked about.
let asked = null;

// `scoresOf` gives { text, scores: [{ name, score, tone }] }, or null until the deal can be scored.
// Returns the game's module.
export async function start(scoresOf = () => null, fieldsOf = read) {
  [settle, fieldsToSend] = [scoresOf, fieldsOf];
  const game = await import(form.querySelector("[data-script]").dataset.script);
  on("input", changed);
  on("change", changed);
  return game;
}

export function fill(fields = read(), detail = {}) {
  asked = null;
  write(fields);
  for (const input of all("[data-keyed]")) input.inputMode = "none";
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
}

function showPlayers() {
  const lineup = chosen("lineup");
  for (const part of field("lineup") ? all("[data-player]") : []) {
    part.hidden = !lineup.includes(part.dataset.player);
  }
}

function facts() {
  const fields = fieldsToSend();
  for (const name of ["accepted", "note"]) fields.delete(name);
  return fields.toString();
}

// The phone's own scores come at once. The server's arithmetic and warnings follow, if it answers.
export function preview() {
  showsArithmetic = verdict().querySelector("details")?.open ?? showsArithmetic;
  const settled = settle();
  if (settled) showScores(settled);
  else if (verdict().querySelector(".scores, .notice")) showHint();
  else clearRemarks();
  asked = facts();
  const isOutOfReach = document.querySelector(".local, #signal[data-state]:not([data-state=live])");
  if (navigator.onLine && !isOutOfReach) verdict().dispatchEvent(new Event("entry:preview"));
}

function show(...children) {
  verdict().replaceChildren(element("div", { class: "verdict" }, children));
  clearRemarks();
}

export const showHint = (text = verdict().dataset.blankText) => show(element("p", { class: "hint" }, text));

function showScores({ text, scores }) {
  const cellOf = ({ name, score, tone }) =>
    element("li", {}, element("small", {}, name), " ", element("b", { class: tone }, signed(score)));
  const summary = element("p", { class: "summary" }, element("span", {}, text));
  show(summary, element("ul", { class: "scores" }, scores.map(cellOf)));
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

// Each blank's slot, and what to say there.
export function blanks(game) {
  if (game.needsNothing?.()) return [];
  const isBlank = (group) =>
    group.dataset.kind === "one"
      ? !shown(":checked", group).length
      : shown("input", group).some((input) => !input.value.trim());
  const groups = shown("[data-kind=one], [data-kind=typed]").filter(isBlank);
  const { missingText } = verdict().dataset;
  return [...(game.missing?.() ?? []), ...groups.map(({ dataset }) => [dataset.field, missingText])];
}

// Whether the deal can be saved. If not, or if a remark has yet to be read, shows it.
export function isReady(game) {
  const missing = blanks(game);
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
  remark.setAttribute("role", "alert");
  remark.scrollIntoView({ block: "nearest" });
}
