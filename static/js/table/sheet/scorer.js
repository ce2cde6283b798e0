// The sheet under a link that scores: it draws from the phone's own state, and saves to its queue.
import { byId, element } from "../../web/elements.js";
import { form } from "../entry/fields.js";
import { start } from "../entry/form.js";
import { say } from "../../games/reading.js";
import { Queue, waitingIds } from "../queue/queue.js";
import { storage } from "../queue/storage.js";
import * as actions from "./actions.js";
import { briefOf, draw, showOlder } from "./drawing.js";
import {
  fieldsInSeatOrder,
  isOpen,
  listenToForm,
  openForm,
  refreshForm,
  saveShortcut,
  settleForm,
  showAddressed,
} from "./editor.js";
import { signalState, words } from "./sheet.js";
import { canChange, recompute, rowWith, table } from "./table.js";

const MOST_SHEETS = 12;
const peek = byId("peek");
// The queue of the page's own session. The page may be showing its rematch instead.
const own = table.page.id && new Queue(table.page.id);
let peeked;
let showing;
// Whether to read the whole session again once the server answers.
let mustCheck = false;
// Whether the form's markup has yet to be filled from its draft.
let isFormNew = true;

// The exports of the modules that the form's first tap can do without, once they have come.
const later = {};
let loading;
let hasFailedToLoad = false;

async function loadLater() {
  const modules = [import("./local.js"), import("./questions.js"), import("../queue/sender.js")];
  // site.js would ask for this one only when something waits, by which time the signal has gone.
  modules.push(import("../../web/waiting.js"));
  Object.assign(later, ...(await Promise.all(modules)));
  form.dataset.sends = "";
}

const sendAll = () => later.sendAll?.();

function showAll() {
  later.followLocal?.();
  recompute();
  draw();
  later.drawQuestion?.();
  refreshForm(isFormNew);
  isFormNew = false;
}

// Another tab writes several keys for one change.
function showSoon() {
  clearTimeout(showing);
  showing = setTimeout(showAll);
}

function receive({ session, ...page }) {
  table.page = { ...table.page, ...page };
  own.write(`link:${page.secret}`, { secret: page.secret, canEdit: page.canEdit });
  own.write("about", { title: page.title, usedAt: Date.now() });
  // The page may be an old copy, or the server may have gone back to a backup.
  mustCheck = !own.accept(session);
}

async function catchUp() {
  // A browser does not ask twice for a module that failed to come.
  if (hasFailedToLoad && !isOpen() && storage.isLasting()) location.reload();
  if (mustCheck && later.request) mustCheck = !(await later.fetchSession(own, later.request));
  sendAll();
}

// The phone forgets the sheets that it has not shown for longest, unless something waits.
function forgetOldSheets() {
  const keys = storage.keys().filter((key) => key.endsWith(":about"));
  const used = keys.map((key) => [storage.read(key).usedAt, key.split(":")[0]]).sort(([a], [b]) => b - a);
  const waiting = waitingIds();
  for (const [, id] of used.slice(MOST_SHEETS)) {
    if (!waiting.some((other) => other.startsWith(id))) new Queue(id).forget();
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
  rematch: () => loading.then(() => later.startRematch?.()),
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
    if (!("refresh" in detail.elt.dataset)) return;
    detail.parameters.shape = form.dataset.shape;
    detail.parameters.since = own.session?.revision ?? 0;
  });
  document.addEventListener("live:updated", ({ detail }) => {
    const fresh = detail.page.getElementById("entry");
    if (fresh && table.queue.id === own.id) replaceForm(fresh);
    receive(JSON.parse(detail.page.getElementById("page").textContent));
    storage.announce();
    if (mustCheck) catchUp();
  });
  // The phone's copy runs ahead of the page after a save, which a restore may have undone.
  document.addEventListener("live:unchanged", () => (mustCheck ||= !own.isAt(byId("revision").dataset.stamp)));
  document.addEventListener("live:polled", () => {
    if (byId("signal").dataset.state === "live") catchUp();
    if (table.state.keys.length || table.state.start) later.drawQuestion?.();
  });
  addEventListener("storage", ({ key }) => key?.startsWith(`${table.queue.id}:`) && !/forms?$/.test(key) && showSoon());
  addEventListener("pageshow", showAll);
  addEventListener("queue:changed", () => {
    showAll();
    // After the next frame, so that the new totals come first.
    if (signalState() !== "offline") requestAnimationFrame(() => setTimeout(sendAll));
  });
}

// The players or the rules have changed, and so has the form.
function replaceForm(fresh) {
  form.dataset.shape = fresh.dataset.shape;
  form.replaceChildren(...fresh.childNodes);
  window.htmx?.process(form);
  isFormNew = true;
}

async function takeOver() {
  const free = form.querySelector("[data-part=free]");
  [table.scoring, table.parts.game, table.parts.free] = await Promise.all([
    import(table.page.scoring),
    start(settleForm, fieldsInSeatOrder),
    free && import(free.dataset.script),
  ]);
  if (storage.keys().some((key) => key.endsWith(":sheet"))) {
    (await import("../queue/upgrade.js")).takeOverOldQueues(storage);
  }
  if (!own || location.search.includes("local=")) await (loading = loadLater());
  if (own) {
    table.queue = own;
    receive(table.page);
    if (["outbox", "draft"].some((name) => storage.read(`${own.id}:${name}`))) {
      (await import("./first-outbox.js")).adopt(own, table);
    }
  } else if (!later.openLocal()) {
    const { startFromAddress } = await import("./new-session.js");
    await startFromAddress(table.page.offer);
  }
  later.openLocal?.();
  showAll();
  showAddressed();
  listen();
  listenToForm();
  form.dataset.ready = "";
  forgetOldSheets();
  loading = (loading ?? loadLater()).then(storage.announce, () => (hasFailedToLoad = true));
}

// An older browser is told so, and keeps the pages that the server draws.
if (CSS.supports("selector(:has(a))")) takeOver();
