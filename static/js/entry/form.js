// What every deal's form does. A game's own module listens for these events on the form:
// "entry:filled" when all fields were set at once, and "entry:arrange" after any change.
import { all, chosen, field, fire, form, on, read, shown, write } from "./fields.js";

const PREVIEW_DELAY = 100;
// A remark moves the fields below it, so it waits until the thumb rests.
const REMARK_DELAY = 700;

const verdict = () => document.getElementById("verdict");
let previewTimer, remarkTimer, asking;

export async function start() {
  const game = await import(form.querySelector("[data-script]").dataset.script);
  on("input", changed);
  on("change", changed);
  return game;
}

export function fill(fields = read()) {
  dropPreview();
  write(fields);
  for (const input of all("[data-keyed]")) input.inputMode = "none";
  showPlayers();
  fire("entry:filled");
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
  preview();
}

function showPlayers() {
  const lineup = chosen("lineup");
  for (const part of field("lineup") ? all("[data-player]") : []) {
    part.hidden = !lineup.includes(part.dataset.player);
  }
}

function facts() {
  const fields = read();
  for (const name of ["accepted", "note"]) fields.delete(name);
  return fields.toString();
}

// One that is on its way, too, or it would wipe whatever is said meanwhile.
function dropPreview() {
  previewTimer = clearTimeout(previewTimer);
}

export function preview() {
  dropPreview();
  clearTimeout(remarkTimer);
  verdict().classList.add("stale");
  const mine = (previewTimer = setTimeout(async () => {
    // htmx would queue a second request, and call it done before it is sent.
    await asking;
    if (mine !== previewTimer) return;
    let html;
    if (document.getElementById("signal")?.dataset.state !== "offline") {
      const handler = (_, { xhr }) => (html = xhr.status === 200 && xhr.responseText);
      asking = htmx.ajax("GET", `${form.dataset.preview}?${facts()}`, { handler }).catch(() => {});
      await asking;
    }
    if (mine !== previewTimer) return;
    if (html) showVerdict(html, REMARK_DELAY);
    else showHint(verdict().dataset.offlineText);
  }, PREVIEW_DELAY));
}

export function showHint(text) {
  const hint = verdict().querySelector(".verdict");
  hint.replaceChildren(paragraph("hint", text));
  clearRemarks();
}

export function showVerdict(html, delay) {
  const wasOpen = verdict().querySelector("details")?.open;
  verdict().innerHTML = html;
  verdict().classList.remove("stale");
  if (wasOpen) verdict().querySelector("details")?.setAttribute("open", "");
  const { warnings } = verdict().firstElementChild.dataset;
  const remarks = all("[data-for]", verdict());
  for (const remark of remarks) remark.remove();
  const place = () => {
    clearRemarks();
    for (const remark of remarks) slotFor(remark.dataset.for).append(remark);
    if (field("accepted")) field("accepted").value = warnings;
    if (!delay) reveal(remarks[0]);
    // "Save anyway" must never show without its reason.
    const unseen = remarks.filter((remark) => !isInSight(remark));
    verdict().firstElementChild.append(...unseen.map((remark) => remark.cloneNode(true)));
  };
  clearTimeout(remarkTimer);
  if (delay && remarks.length) remarkTimer = setTimeout(place, delay);
  else place();
}

// A refusal or warning in reply to Save.
export function showRefusal(html) {
  dropPreview();
  showVerdict(html, 0);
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

// Checked on the phone, so that the outbox never takes a half-filled deal.
export function isComplete(game) {
  const missing = blanks(game);
  if (!missing.length) return true;
  dropPreview();
  clearRemarks();
  for (const [slot, text] of missing) slotFor(slot).append(paragraph("notice error", text));
  reveal(form.querySelector(".notice.error"));
  return false;
}

function slotFor(name) {
  const slot = shown("[data-slot]").find((element) => element.dataset.slot === name);
  slot?.closest("details")?.setAttribute("open", "");
  return slot ?? verdict().firstElementChild;
}

function clearRemarks() {
  clearTimeout(remarkTimer);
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

function paragraph(className, textContent) {
  return Object.assign(document.createElement("p"), { className, textContent });
}
