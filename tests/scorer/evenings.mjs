// Plays evenings on several phones against a real server, with the phones' own queue and sender.
// A seeded die decides who does what next, and which requests and replies are lost.
import { readFileSync } from "node:fs";
import { setImmediate as settled } from "node:timers/promises";
import { counted, needsPlayer, Queue } from "../../static/js/table/queue/queue.js";
import { contentOf, sinceOf, takesTurn } from "../../static/js/table/queue/review.js";
import { fetchSession, send } from "../../static/js/table/queue/sender.js";
import { newId } from "../../static/js/table/queue/storage.js";
import { project, same } from "../../static/js/table/session/projection.js";
import { GAMES } from "./games.mjs";

const STEPS_A_HAND = 14;
const MOST_STEPS_TO_SETTLE = 3000;
const NO_REPLY = { status: 0, body: {} };

// Each deal's note is the number of its hand, which is how the players here know it again.
const handOf = (row) => Number(row.note);

class Phone {
  isOnline = true;

  constructor(evening, count) {
    const stored = new Map();
    const read = (key) => JSON.parse(stored.get(key) ?? null);
    this.queue = new Queue(evening.id, { read, write: (key, value) => stored.set(key, JSON.stringify(value)) });
    this.queue.update((state) => (state.secret = evening.secret));
    Object.assign(this, { evening, count, game: GAMES[evening.game] });
  }

  get sheet() {
    const { state } = this.queue;
    return project(state.session, counted(state), this.game);
  }

  request = async (method, path, body) => {
    if (!this.isOnline) return NO_REPLY;
    const headers = { "Content-Type": "application/json" };
    const reply = await fetch(this.evening.origin + path, { method, headers, body: JSON.stringify(body) });
    return { status: reply.status, body: await reply.json() };
  };

  poll = () => fetchSession(this.queue, this.request, { since: this.queue.state.session?.revision });

  // One move of the sender: it asks, or its request arrives, or the reply comes back or is lost.
  async advance(losesReply) {
    const { exchange } = this;
    if (!exchange) {
      send(this.queue, (...asked) => new Promise((resolve) => (this.exchange = { asked, resolve })));
    } else if (!exchange.reply) {
      exchange.reply = await this.request(...exchange.asked);
    } else {
      this.exchange = null;
      if (losesReply && exchange.reply.status) this.count("lost replies");
      exchange.resolve(losesReply ? NO_REPLY : exchange.reply);
    }
    await settled();
  }

  // Only what is stored outlives a reload. The request under way is never heard of again.
  reload() {
    if (this.exchange) this.count("reloads while sending");
    this.exchange = null;
  }

  openForm(number, isMistyped) {
    this.save();
    while (this.answer());
    const { deal, mistyped, dealer } = this.evening.hands[number];
    const { follows, next } = this.sheet;
    const row = { deal: isMistyped ? mistyped : deal, dealer, lineup: next.lineup, note: String(number) };
    this.form = { ...row, follows, ownDealer: dealer !== next.dealer, declares: Boolean(this.game.completed) };
  }

  save() {
    if (this.form) this.queue.push({ ...this.form, kind: "add", id: newId() });
    this.form = null;
  }

  correctMistake() {
    const played = (row) => this.evening.hands[handOf(row)];
    const was = this.sheet.deals.find((row) => takesTurn(row) && !same(row.scores, played(row).scores));
    if (!was || this.queue.state.changes.some(needsPlayer)) return false;
    this.count("corrections");
    return this.queue.push({ kind: "correct", id: was.id, was, ...contentOf(was), deal: played(was).deal });
  }

  // Penalties come and go, so that the phones disagree about the deals' numbers.
  addOrRemovePenalty() {
    const { deals, next } = this.sheet;
    const was = deals.find((row) => !takesTurn(row));
    const deal = { manual: next.lineup.map((_, seat) => (seat ? 0 : -10)) };
    if (was) this.queue.push({ kind: "remove", id: was.id, was });
    else this.queue.push({ kind: "add", id: newId(), deal, dealer: next.dealer, lineup: next.lineup, note: "" });
  }

  // As a player who remembers the evening would. Returns whether there was a card to answer.
  answer() {
    const { queue } = this;
    const { state } = queue;
    const [notice] = state.notices;
    const change = state.changes.find(needsPlayer);
    if (notice) {
      this.count(notice.kind);
      queue.answer(notice.key, "ok");
    } else if (change?.question === "since") {
      const theirs = sinceOf(change, state).map(handOf);
      const earlier = theirs.filter((number) => number < handOf(change)).length;
      if (theirs.includes(handOf(change))) queue.drop(change.key);
      else queue.answer(change.key, "after", earlier);
      this.count(earlier < theirs.length ? "questions about later deals" : "questions about earlier deals");
    } else if (change) {
      throw new Error(`The phone should not have asked about ${JSON.stringify(change)}`);
    }
    return Boolean(notice ?? change);
  }
}

// Park and Miller's generator.
function die(seed) {
  let state = seed;
  const roll = () => (state = (state * 48271) % 2147483647) / 2147483647;
  roll();
  return roll;
}

async function play(evening) {
  const roll = die(evening.seed);
  const pick = (items) => items[Math.floor(roll() * items.length)];
  const happened = {};
  const count = (what) => (happened[what] = (happened[what] ?? 0) + 1);
  const phones = Array.from({ length: evening.phones }, () => new Phone(evening, count));
  const moves = [
    ...Array(12).fill((phone) => phone.advance(roll() < 0.25)),
    ...Array(3).fill((phone) => phone.save()),
    ...Array(2).fill((phone) => phone.answer()),
    (phone) => phone.poll(),
    (phone) => phone.reload(),
    (phone) => phone.correctMistake(),
    (phone) => (phone.isOnline = roll() < 0.6),
    (phone) => roll() < 0.4 && phone.addOrRemovePenalty(),
  ];

  for (const phone of phones) await phone.poll();
  for (const number of evening.hands.keys()) {
    const scorer = pick(phones);
    for (const phone of phones) if (phone === scorer || roll() < 0.35) phone.openForm(number, roll() < 0.2);
    for (let step = 0; step < STEPS_A_HAND * phones.length; step++) await pick(moves)(pick(phones));
  }

  for (const phone of phones) {
    phone.isOnline = true;
    phone.save();
  }
  const isBusy = (phone) => phone.exchange || phone.queue.state.changes.length;
  let steps = 0;
  do {
    while (phones.some(isBusy)) {
      if (steps++ > MOST_STEPS_TO_SETTLE) throw new Error("The queues never emptied");
      const phone = pick(phones);
      phone.answer();
      await phone.advance(false);
    }
    for (const phone of phones) await phone.poll();
  } while (pick(phones).correctMistake());
  return { happened, totals: phones.map((phone) => phone.sheet.totals) };
}

const results = [];
for (const evening of JSON.parse(readFileSync(0, "utf8"))) results.push(await play(evening));
console.log(JSON.stringify(results));
