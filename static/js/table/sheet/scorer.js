// The sheet under a link that scores: it draws from the phone's own state, and saves to its queue.
import { byId, element } from "../../web/elements.js";
import { form } from "../entry/fields.js";
import { start } from "../entry/form.js";
import { say, sum } from "../../games/reading.js";
import { accept, Queue } from "../queue/queue.js";
import { fetchSession, request, sendAll } from "../queue/sender.js";
import { storage } from "../queue/storage.js";
import * as actions from "./actions.js";
import { briefOf, draw, showOlder } from "./drawing.js";
import {
  fieldsInSeatOrder,
  listenToForm,
  openForm,
  refreshForm,
  saveShortcut,
  settleForm,
  showAddressed,
} from "./editor.js";
import { followLocal, openLocal, startRematch } from "./local.js";
import { drawQuestion } from "./questions.js";
import { signalState, words } from "./sheet.js";
import { canChange, recompute, rowWith, table } from "./table.js";

const MOST_SHEETS = 12;
const peek = byId("peek");
// The queue of the page's own session. The page may be showing its rematch instead.
const own = table.page.id && new Queue(table.page.id);
let peeked;
// Whether to read the whole session again once the server answers.
let mustCheck = false;
// Whether the form's markup has yet to be filled from its draft.
let isFormNew = true;

function showAll() {
  followLocal();
  recompute();
  draw();
  drawQuestion();
  refreshForm(isFormNew);
  isFormNew = false;
}

function receive({ session, ...page }, isLatest) {
  table.page = { ...table.page, ...page };
  own.update((state) => {
    Object.assign(state, { secret: page.secret, title: page.title });
    // The page may be an old copy, or the server may have gone back to a backup.
    mustCheck ||= !table.sheet && session.revision < state.session?.revision;
    accept(state, session, isLatest);
    mustCheck ||= !addsUp(state.session);
  });
}

function addsUp({ players, deals }) {
  const scoreOf = (row, player) => row.scores[row.lineup.indexOf(player)];
  return players.every(({ total }, player) => total === sum(deals.map((row) => scoreOf(row, player))));
}

async function catchUp() {
  if (mustCheck) mustCheck = !(await fetchSession(own, request));
  sendAll();
}

// The phone forgets the sheets that it has not shown for longest, unless something waits.
function forgetOldSheets() {
  const ids = storage.idsWith("sheet");
  if (ids.length <= MOST_SHEETS) return;
  const used = ids.map((id) => [new Queue(id).state.usedAt, id]).sort(([a], [b]) => b - a);
  for (const [, id] of used.slice(MOST_SHEETS)) {
    if (!storage.read(`${id}:waiting`)) storage.write(`${id}:sheet`, null);
  }
}

// The phone shows the deal at once, and htmx brings the server's arithmetic if it can.
function showDeal(row) {
  peeked = row;
  const dealer = !row.deal.manual && `· ${say(words.dealtBy, { name: table.names[row.dealer] })}`;
  const heading = element("h2", {}, `${say(words.deal, row)} `, element("small", {}, dealer));
  byId("peeked").replaceChildren(heading, briefOf(row));
  byId("deal-actions").hidden = !canChange(row);
  byId("insert").hidden = table.sheet.finished;
  peek.showModal();
}

const CLICKS = {
  "#rows a": (link) => showDeal(rowWith(link.parentElement.id.replace("deal-", ""))),
  "#older": showOlder,
  "#correct": () => openForm(`correct=${peeked.id}`),
  "#insert": () => openForm(`before=${peeked.id}`),
  "#remove": () => actions.remove(peeked),
  "[href$='free=1']": () => openForm("free"),
};

// By the last word of the address that the form would post to.
const POSTS = {
  finish: actions.finish,
  reopen: actions.reopen,
  rematch: () => startRematch(),
  "next-dealer": (button) => actions.chooseDealer(Number(button.value)),
  new: saveShortcut,
};

function listen() {
  document.addEventListener("click", (event) => {
    const selector = Object.keys(CLICKS).find((one) => event.target.closest(one));
    if (!selector) return;
    event.preventDefault();
    peek.close();
    CLICKS[selector](event.target.closest(selector));
  });
  document.addEventListener("submit", (event) => {
    const { target, submitter } = event;
    const address = submitter?.getAttribute("formaction") ?? target.getAttribute("action");
    const act = target !== form && POSTS[address?.split("/").pop()];
    if (!act) return;
    event.preventDefault();
    act(submitter);
  });
  byId("deals").addEventListener("htmx:confirm", (event) => {
    const isUnsent = event.target.closest("#rows .waiting");
    if (isUnsent || signalState() !== "live") event.preventDefault();
  });
  peek.addEventListener("htmx:beforeSwap", ({ detail }) => {
    detail.shouldSwap &&= peek.open && detail.requestConfig.path.includes(peeked.id);
  });
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if ("refresh" in detail.elt.dataset) detail.parameters.shape = form.dataset.shape;
  });
  document.addEventListener("live:updated", ({ detail }) => {
    const fresh = detail.page.getElementById("entry");
    if (fresh && table.queue.id === own.id) replaceForm(fresh);
    receive(JSON.parse(detail.page.getElementById("page").textContent), detail.wentBack);
  });
  document.addEventListener("live:polled", () => {
    if (byId("signal").dataset.state === "live") catchUp();
    if (!storage.isLasting()) drawQuestion();
  });
  addEventListener("storage", ({ key }) => key?.endsWith(":sheet") && showAll());
  addEventListener("pageshow", showAll);
  Queue.onChange = () => {
    showAll();
    // After the next frame, so that the new totals come first.
    if (signalState() !== "offline") requestAnimationFrame(() => setTimeout(sendAll));
  };
}

// The players or the rules have changed, and so has the form.
function replaceForm(fresh) {
  form.dataset.shape = fresh.dataset.shape;
  form.replaceChildren(...fresh.childNodes);
  htmx.process(form);
  isFormNew = true;
}

async function takeOver() {
  const free = form.querySelector("[data-part=free]");
  [table.scoring, table.parts.game, table.parts.free] = await Promise.all([
    import(table.page.scoring),
    start(settleForm, fieldsInSeatOrder),
    free && import(free.dataset.script),
  ]);
  if (own) {
    table.queue = own;
    receive(table.page);
    if (["outbox", "draft"].some((name) => storage.read(`${own.id}:${name}`))) {
      (await import("./first-outbox.js")).adopt(own, table);
    }
  } else if (!openLocal()) {
    const { startFromAddress } = await import("./new-session.js");
    await startFromAddress(table.page.offer);
  }
  openLocal();
  showAll();
  showAddressed();
  listen();
  listenToForm();
  form.dataset.ready = "";
  forgetOldSheets();
  sendAll();
}

// An older browser is told so, and keeps the pages that the server draws.
if (CSS.supports("selector(:has(a))")) takeOver();
