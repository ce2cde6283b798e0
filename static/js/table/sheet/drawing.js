// Draws the sheet from the phone's own picture of it, as templates/table/sheet/ does on the server.
import { byId, element } from "../../web/elements.js";
import { setText } from "../entry/fields.js";
import { plain, say, signed } from "../../games/reading.js";
import { morph } from "../../web/morph.js";
import { needsPlayer, waitingCount } from "../queue/queue.js";
import { playerColour } from "../../web/short-names.js";
import { words } from "./sheet.js";
import { captionOf, namesOf, settle, table } from "./table.js";

const MOST_COLUMNS = 7;
const ROWS_AT_FIRST = 28;
const ROWS_MORE = 100;
let firstRow = Number(new URLSearchParams(location.search).get("from")) || Infinity;
// The rows and totals that came with the page stand until the sheet differs from them. Then this is null.
let servedStamp = table.page.session?.sync?.stamp;

const show = (id, isShown) => byId(id)?.toggleAttribute("hidden", !isShown);
const tag = (className, text) => [" ", element("span", { class: className }, text)];

export function refill(id, children, className) {
  const fresh = byId(id).cloneNode();
  fresh.append(...children.filter(Boolean));
  if (className) fresh.className = className;
  morph(byId(id), fresh);
}

export function draw() {
  const { sheet, state } = table;
  const waiting = waitingCount(state);
  setText(byId("waiting-count"), waiting ? `· ${words.waitingCount.replace("#", waiting)}` : "");
  const knowsMore = state.changes.length || Object.keys(state.rescored).length;
  if (knowsMore || state.session.sync?.stamp !== servedStamp) servedStamp = null;
  if (servedStamp === null) {
    drawTotals();
    drawRows();
    drawResult();
  }
  drawDock();
  for (const part of Object.values(table.parts)) part?.showSheet(sheet);
}

const columnsClass = () => `columns-${Math.min(table.sheet.columns.length, MOST_COLUMNS)}`;

function drawTotals() {
  const { columns, deals, totals } = table.sheet;
  refill("totals", columns.map(totalOf), `totals ${columnsClass()}`);
  const said = columns.map((player) => `${table.names[player]} ${signed(totals[player])}. `);
  const last = deals.length && captionOf(deals.at(-1));
  if (last) said.unshift(`${[words.lastDeal, last.lead, last.text].filter(Boolean).join(" · ")}. `);
  setText(byId("announcer"), said.join(""));
}

function drawRows() {
  const { deals, finished } = table.sheet;
  const first = firstShown();
  refill("rows", deals.slice(first - 1).reverse().map(rowOf), `rows ${columnsClass()}`);
  window.htmx?.process(byId("rows"));
  show("older", first > 1);
  show("welcome", !deals.length && !finished);
}

const firstShown = () => Math.max(1, Math.min(firstRow, table.sheet.deals.length - ROWS_AT_FIRST + 1));

export function showOlder() {
  firstRow = firstShown() - ROWS_MORE;
  drawRows();
}

// The dealer of the deal in the form, which is the next one unless it is being corrected.
export function markDealer(dealer) {
  for (const total of byId("totals").children) total.classList.toggle("dealer", total.id === `total-${dealer}`);
}

function totalOf(player) {
  const { deals, ranks, totals, table: seats } = table.sheet;
  const classes = [
    playerColour(player),
    deals.length && ranks[player] === 1 && "leader",
    !seats.seating.includes(player) && "gone",
  ];
  const badge = element("span", { class: "badge", role: "img", "aria-label": words.dealer });
  return element(
    "li",
    { id: `total-${player}`, class: classes.filter(Boolean).join(" ") },
    element("span", { class: table.short[player].length > 7 ? "who long" : "who", "data-whole": table.names[player] }, table.short[player]),
    element("b", {}, signed(totals[player])),
    element("small", {}, deals.length && words.ordinals[ranks[player] - 1], " ", badge),
  );
}

// The lead of a caption can go on to name a partner.
function namedFirst(lead, names) {
  const starts = names.filter((name) => `${lead ?? ""} `.startsWith(`${name} `));
  return starts.sort().at(-1);
}

function rowOf(row) {
  const { state, sheet, page } = table;
  const { lead, text, outcome = "" } = captionOf(row);
  const isRefused = state.changes.some((change) => change.id === row.id && change.refusal);
  const caption = [
    `${row.number} · `,
    lead && [element("b", {}, lead), " · "],
    text,
    isRefused ? tag("doubt", words.refused) : row.waiting && tag("unsent", words.waiting),
    !row.waiting && page.doubts.includes(row.id) && tag("doubt", words.toCheck),
    state.rescored[row.id] === row.version && tag("doubt", words.rescored),
    row.note && element("i", {}, row.note),
  ];
  const leader = namedFirst(lead, namesOf(row.lineup));
  const cellOf = (player) => {
    const score = row.scores?.[row.lineup.indexOf(player)];
    const total = { "data-total": plain(sheet.running[row.number][player]) };
    if (score === undefined) return element("span", { class: "out", ...total });
    const name = element("span", { class: "unseen" }, `${table.names[player]} `);
    return element("span", { class: table.names[player] === leader && "lead", ...total }, name, signed(score));
  };
  const href = `/s/${state.secret}/deals/${row.id}/`;
  const link = element(
    "a",
    { class: outcome, href, "hx-get": href },
    element("p", {}, caption.flat()),
    element("div", {}, sheet.columns.map(cellOf)),
  );
  return element("li", { id: `deal-${row.id}`, class: row.waiting && "waiting" }, link);
}

function drawResult() {
  const { sheet, state } = table;
  // Until the player has answered, the totals may have a hand too many or too few.
  const isSettled = sheet.finished && !state.changes.some(needsPlayer);
  show("result", isSettled);
  const winners = namesOf(sheet.winners);
  const last = winners.pop();
  const names = winners.length ? `${winners.join(", ")} ${words.and} ${last}` : last;
  setText(byId("winners"), isSettled ? say(winners.length ? words.shareWin : words.wins, { names }) : "");
  const ranking = [...sheet.columns].sort((a, b) => sheet.ranks[a] - sheet.ranks[b] || a - b);
  const countsAs = (player) =>
    sheet.counted[player] !== sheet.totals[player] && [
      " ",
      element("small", {}, say(words.counts, { points: signed(sheet.counted[player]) })),
    ];
  const placeOf = (player) =>
    element(
      "li",
      { class: `rank-${sheet.ranks[player]}` },
      element("span", {}, words.ordinals[sheet.ranks[player] - 1]),
      element("span", { class: `dot ${playerColour(player)}` }, table.names[player], countsAs(player)),
      element("b", {}, signed(sheet.totals[player])),
    );
  refill("podium", isSettled ? ranking.map(placeOf) : []);
}

function drawDock() {
  const { sheet, state, page } = table;
  const { next, finished, playedOut, dealsLeft } = sheet;
  const isPlaying = !finished && !playedOut;
  const asksDealer = sheet.askDealer && page.canScore;
  const out = sheet.table.seating.filter((player) => !next.lineup.includes(player));
  const texts = {
    number: dealsLeft ? `${next.number} / ${next.number + dealsLeft - 1}` : String(next.number),
    dealer: table.names[next.dealer],
    out: namesOf(out).join(", "),
  };
  for (const part of document.querySelectorAll("[data-turn]")) setText(part, texts[part.dataset.turn]);
  for (const item of document.querySelectorAll("[data-unfinished]")) item.hidden = finished || !page.canScore;
  show("dock", !state.changes.some(({ question }) => question));
  show("turn", isPlaying && !asksDealer);
  show("sitting-out", out.length);
  show("ends-at", sheet.end.score);
  setText(byId("ends-at"), sheet.end.score ? say(words.endsAt, { score: plain(sheet.end.score) }) : "");
  show("starting", isPlaying && !asksDealer && page.canScore);
  show("played-out", playedOut && !finished);
  show("complete", !finished && (playedOut || dealsLeft === 0) && page.canScore);
  show("after", finished);
  show("next-dealer", asksDealer);
  const chipOf = (player) =>
    element("button", { class: "chip", name: "player", value: player }, table.short[player]);
  refill("dealers", asksDealer ? sheet.dealers.map(chipOf) : []);
}

// A deal in a few lines: what happened, and the scores.
export function briefOf(row, heading) {
  const { text, scores } = settle(row) ?? { ...captionOf(row), scores: [] };
  const cellOf = ({ name, score, tone: className }) =>
    element("li", {}, element("small", {}, name), " ", element("b", { class: className }, signed(score)));
  return element(
    "div",
    { class: "version" },
    element("p", {}, heading && element("b", {}, `${heading} · `), text),
    row.note && element("p", { class: "remark" }, row.note),
    element("ul", { class: "scores" }, scores.map(cellOf)),
  );
}
