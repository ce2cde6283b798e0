// Browsers with the phone's own queue and sender, but no page. phones.py drives them: each line of
// input is a call, and each line of output its result. Their requests go out through it too.
import { createInterface } from "node:readline";
import { setImmediate as settled } from "node:timers/promises";
import { answer, cardOf, rowsInQuestion } from "../../static/js/table/queue/answers.js";
import { counted, Queue, waitingCount, waitingIds } from "../../static/js/table/queue/queue.js";
import { fetchSession, readReply, sendEach } from "../../static/js/table/queue/sender.js";
import { begin, followMove, rematchOf, startAgain } from "../../static/js/table/queue/starting.js";
import { project, scored } from "../../static/js/table/session/projection.js";
import { GAMES } from "../scorer/games.mjs";

// Time and chance are the test's, so that a seed gives the same evening again.
let [clock, chance] = [0, 0];
Date.now = () => ++clock;
crypto.getRandomValues = (bytes) => bytes.map(() => (chance = (chance * 48271) % 2147483647) >> 8);

let tabs = [];

// As in Chromium, a tab reads its own copy of the storage, and hears of others' writes a little later.
class Tab {
  news = new Map();

  constructor(sibling) {
    this.siblings = sibling?.siblings ?? [];
    this.siblings.push(this);
    sibling?.catchUp();
    const copy = new Map(sibling?.copy);
    const write = (key, value) => {
      for (const tab of this.siblings) tab.news.set(key, value ? JSON.stringify(value) : null);
      this.hear(key);
    };
    const read = (key) => JSON.parse(copy.get(key) ?? null);
    this.copy = copy;
    this.store = { read, write, keys: () => [...copy.keys()], announce() {} };
  }

  hear(key) {
    if (this.news.get(key)) this.copy.set(key, this.news.get(key));
    else this.copy.delete(key);
    this.news.delete(key);
  }

  catchUp() {
    for (const key of [...this.news.keys()]) this.hear(key);
  }

  hold(stored) {
    for (const [key, value] of Object.entries(stored)) this.store.write(key, value);
  }

  stored() {
    return Object.fromEntries(this.store.keys().map((key) => [key, this.store.read(key)]));
  }

  queue(id) {
    return followMove(new Queue(id, this.store));
  }

  sheet(id) {
    const { state } = this.queue(id);
    return project(state.session, counted(state), GAMES[state.session.game]);
  }

  // As a page does with the session that it brings. Returns whether the phone took it.
  receive(id, link, session) {
    const queue = this.queue(id);
    queue.write(`link:${link.secret}`, link);
    queue.write("about", { title: session.game, usedAt: Date.now() });
    return queue.accept(session);
  }

  // As the form does, it scores a deal before it saves it.
  push(id, change) {
    const game = GAMES[this.queue(id).session.game];
    const { scores } = change.deal ? scored(this.sheet(id), change, game) : {};
    this.queue(id).push({ ...change, scores, declares: Boolean(game.completed) });
  }

  view(id) {
    const queue = this.queue(id);
    const { state } = queue;
    const { deals, totals, follows, next, finished, players, askDealer } = this.sheet(id);
    const { closed, stamp } = state.session.sync;
    const card = cardOf(state);
    return {
      ...{ id: queue.id, deals, totals, follows, next, finished, askDealer },
      ...{ secret: state.secret, revision: state.session.revision, closed },
      stamp: queue.isAt(stamp) && stamp,
      names: players.map(({ name }) => name),
      waiting: waitingCount(state),
      isCutOff: state.isCutOff,
      delay: state.delay,
      card: card && { ...card, rows: rowsInQuestion(state) },
    };
  }

  waitingIds() {
    return waitingIds(this.store);
  }

  answer(id, choice, deal) {
    this.undo = answer(this.queue(id), choice, deal);
  }

  undoAnswer() {
    this.undo();
  }

  start(id, table, key) {
    begin(this.queue(id), { table, key }, table, table.players.map((name) => ({ name })), table.game);
  }

  rematch(id) {
    return rematchOf(this.queue(id), "Rematch").id;
  }

  startAgain(id) {
    return startAgain(this.queue(id), this.sheet(id)).id;
  }

  ask = (...request) => new Promise((resolve) => (this.exchange = { request, resolve }));

  // These three return the request that the tab then makes, if any.
  send() {
    return this.nextRequest(() => sendEach(this.store, this.ask));
  }

  fetch(id) {
    return this.nextRequest(() => fetchSession(this.queue(id), this.ask));
  }

  async reply(response) {
    const { resolve } = this.exchange;
    const read = response && (await readReply(new Response(response.text, response)).catch(() => null));
    return this.nextRequest(() => resolve(read ?? { status: 0, body: {} }));
  }

  async nextRequest(act) {
    this.exchange = null;
    act();
    await settled();
    return this.exchange?.request;
  }
}

function reset(seed) {
  [tabs, clock, chance] = [[], 1e12, seed];
}

const openTab = (sibling) => tabs.push(new Tab(tabs[sibling])) - 1;

for await (const line of createInterface({ input: process.stdin })) {
  const [tab, name, ...values] = JSON.parse(line);
  const owner = tabs[tab] ?? { reset, openTab };
  console.log(JSON.stringify((await owner[name](...values)) ?? null));
}
