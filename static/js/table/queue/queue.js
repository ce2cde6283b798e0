// @ts-check
// What this phone knows of one session, shared by its tabs. Nothing here touches the page.
// Browser storage has no locks, so each change and each copy of the session has a key of its own.
// docs/reference/phone-storage.md describes the keys, which later releases must still read.
import { goesOnFrom, lostChanges, whole, withSync } from "./documents.js";
import { isAdd, review, turnsSince } from "./review.js";
import { alike, contentOf, isAmong, orderOf, Runs, sameContent, seenOf, takesTurn } from "./runs.js";
import { newId, storage } from "./storage.js";
/** @import { Change, Link, Note, Notice, Row, Session, Step, Store } from "./types.js" */
/** @typedef {Queue["state"]} State */

const NO_SESSION = withSync({ revision: 0, finished: false, players: [], seating: [], deals: [] });

/**
 * The sessions that have something to send or to read.
 * @param {Store} store
 */
export function waitingIds(store = storage) {
  const keys = store.keys().filter((key) => /:(change:|notice:|start$)/.test(key));
  return [...new Set(keys.map((key) => key.split(":")[0]))];
}

export class Queue {
  /**
   * @param {string} [id]
   * @param {Store} store
   */
  constructor(id, store = storage) {
    this.id = id;
    this.store = store;
  }

  /** @param {string} name */
  read(name) {
    return this.store.read(`${this.id}:${name}`);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  write(name, value) {
    this.store.write(`${this.id}:${name}`, value);
  }

  /**
   * The values under "ID:kind:NAME", by name.
   * @param {string} kind
   * @returns {Record<string, any>}
   */
  all(kind) {
    const prefix = `${this.id}:${kind}:`;
    const keys = this.store.keys().filter((key) => key.startsWith(prefix));
    const entries = keys.map((key) => [key.slice(prefix.length), this.store.read(key)]);
    return Object.fromEntries(entries.filter(([, value]) => value));
  }

  get #copyKeys() {
    return this.store.keys().filter((key) => key.startsWith(`${this.id}:session`)).sort();
  }

  /**
   * The session as last seen, the highest revision first. Two tabs that take replies at the same
   * moment leave a copy each.
   * @returns {Session[]}
   */
  get copies() {
    const copies = this.#copyKeys.flatMap((key) => this.store.read(key) ?? []);
    return copies.map(withSync).sort((a, b) => b.revision - a.revision);
  }

  /** @returns {Session | undefined} */
  get session() {
    return this.copies[0];
  }

  /**
   * Whether the phone holds that state of the session, and no other.
   * @param {string} stamp
   */
  isAt(stamp) {
    const { copies } = this;
    return copies.length > 0 && copies.every(({ sync }) => sync.stamp === stamp);
  }

  /** @returns {Change[]} */
  get changes() {
    return Object.values(this.all("change")).sort((a, b) => a.order - b.order || a.key.localeCompare(b.key));
  }

  /**
   * The links that this browser has opened, the most useful first.
   * @returns {Link[]}
   */
  get links() {
    /** @type {(link: Link) => number} */
    const worth = ({ ended, canEdit }) => (ended ? 0 : 2) + (canEdit ? 1 : 0);
    return Object.values(this.all("link")).sort((a, b) => worth(b) - worth(a));
  }

  /** What this phone remembers of each deal, by its id. */
  get notes() {
    /** @type {Record<string, Note>} */
    const notes = {};
    for (const [name, part] of Object.entries(this.all("deal"))) Object.assign((notes[name.split(":")[0]] ??= {}), part);
    return notes;
  }

  get state() {
    const { changes, links, notes, session } = this;
    const [link] = links;
    /** @type {Notice[]} */
    const notices = Object.values(this.all("notice"));
    const canEdit = link?.canEdit ?? true;
    return {
      ...review(session ?? NO_SESSION, changes, notes, canEdit),
      keys: changes.map(({ key }) => key),
      isKnown: Boolean(session),
      notices,
      canEdit,
      secret: link?.secret,
      isCutOff: Boolean(link?.ended),
      rescored: Object.fromEntries(Object.entries(notes).flatMap(([id, { rescored }]) => (rescored ? [[id, rescored]] : []))),
      title: /** @type {string} */ (this.read("about")?.title),
      start: this.read("start"),
      moved: /** @type {string | null} */ (this.read("moved")),
      delay: /** @type {string | null} */ (this.read("delay")),
    };
  }

  /**
   * Adds a change, with the people and the deals that the sheet shows. Returns its key.
   * @param {Partial<Change>} change
   */
  push(change) {
    const { state } = this;
    const { notes, people } = state;
    const orders = [...this.changes, ...Object.values(notes)].map(({ order = 0 }) => order + 1);
    const key = change.key ?? newId();
    this.put({ people, ...sheetSeen(change, state), ...change, key, order: Math.max(Date.now(), ...orders) });
    this.store.announce();
    return key;
  }

  /** @param {Partial<Change>} change */
  put(change) {
    this.write(`change:${change.key}`, change);
  }

  /**
   * Alters a change, if it is still there.
   * @param {string} key
   * @param {Partial<Change>} values
   */
  edit(key, values) {
    const change = this.read(`change:${key}`);
    if (change) this.put({ ...change, ...values });
  }

  /**
   * Each value has a key of its own, so that a tab cannot erase what another has just noted.
   * @param {string} id
   * @param {Note} values
   */
  note(id, values) {
    for (const [name, value] of Object.entries(values)) {
      this.write(`deal:${id}:${name}`, value !== undefined && { [name]: value });
    }
  }

  /** @param {Notice} notice */
  tell(notice) {
    this.write(`notice:${notice.key}`, notice);
  }

  /**
   * Takes a copy of the session, unless this phone may have a newer one. Returns whether the phone is
   * then known to be at least as far on as that copy.
   * @param {Session} document
   * @param {Session[]} asked the copies that the phone held when it asked
   */
  accept(document, asked = []) {
    const [keys, held] = [this.#copyKeys, this.copies];
    const fresh = whole(document, asked[0] ?? held[0]);
    if (!fresh) return false;
    // Replies overtake each other and pages come from caches, so only a reply can go backwards.
    /** @type {(known: Session) => boolean} */
    const predatesRequest = (known) => asked.some(({ sync }) => sync.stamp === known.sync.stamp);
    const replacesAll = held.every((known) => predatesRequest(known) || goesOnFrom(fresh, known));
    if (!replacesAll) return asked.length > 0 && held.some((known) => goesOnFrom(known, fresh));

    const latest = held.filter((copy, at) => !held.slice(0, at).some((later) => goesOnFrom(later, copy)));
    this.#offerAgain(latest.filter(predatesRequest).flatMap((known) => lostChanges(known, fresh)));
    for (const known of latest) this.#noteDepartures(known, fresh);
    this.write(`session:${newId("xxxxxxxx")}`, fresh);
    for (const key of keys) this.store.write(key, null);
    const { arrived, notes } = this.state;
    this.settle(arrived, notes);
    this.#noteOverwritten(fresh);
    return true;
  }

  /** @param {Partial<Change>[]} lost */
  #offerAgain(lost) {
    if (!lost.length) return;
    const [{ twins }, remembered] = [this.state, this.notes];
    const waiting = this.changes.filter((change) => isAdd(change) && !change.lost).map(({ id }) => id);
    lost.forEach((change, at) => {
      // This phone's own copy of that hand is still waiting.
      if (twins.some(({ id }) => id === change.id)) return;
      const behind = change.behind && [...change.behind, ...waiting];
      // Two tabs that both notice the loss write the same key. It comes before all that waits.
      const key = change.kind === "add" ? change.id : newId();
      const theirs = remembered[change.id ?? ""]?.order === undefined;
      this.put({ ...change, behind, theirs, key, order: at + 1 });
    });
  }

  /**
   * A form that was opened behind a deal which has left the sheet follows the turn before it.
   * @param {Session} known
   * @param {Session} fresh
   */
  #noteDepartures(known, fresh) {
    const staying = new Set(fresh.deals.map(({ id }) => id));
    const turns = known.deals.filter(takesTurn);
    turns.forEach(({ id }, at) => staying.has(id) || this.note(id, { follows: turns[at - 1]?.id }));
  }

  /** @param {Session} fresh */
  #noteOverwritten({ deals }) {
    for (const [id, { corrected }] of Object.entries(this.notes)) {
      const stored = corrected && deals.find((row) => row.id === id);
      if (!corrected || (stored && sameContent(corrected, stored))) continue;
      this.note(id, { corrected: undefined });
      const isMine = this.changes.some((change) => change.id === id);
      if (stored && !isMine) this.tell({ key: id, kind: "overwritten", id, mine: corrected });
    }
  }

  /**
   * Takes out of the queue changes that need no more sending, and keeps what later ones must know.
   * @param {Change[]} changes
   * @param {Record<string, Note>} notes as the review of these changes made them
   */
  settle(changes, notes) {
    const deals = changes.length ? this.session?.deals ?? [] : [];
    for (const change of changes) {
      const { id, kind, key, scores } = change;
      const stored = deals.find((row) => row.id === id);
      const isAsEntered = stored && change.deal && sameContent(change, stored);
      if (id) {
        const { twin, follows } = notes[id] ?? {};
        const corrected = kind === "correct" && isAsEntered ? { ...contentOf(stored), id } : undefined;
        const rescored = isAsEntered && scores && !alike(scores, stored.scores) ? stored.version : undefined;
        this.note(id, { follows: follows ?? undefined, corrected, rescored });
        if (isAdd(change)) this.note(id, { order: orderOf(change), twin });
        if (isAdd(change) && twin) this.note(twin, { order: notes[twin]?.order });
      }
      this.write(`change:${key}`, null);
    }
  }

  // All that the phone keeps for this session, drafts included.
  forget() {
    for (const key of this.store.keys()) if (key.startsWith(`${this.id}:`)) this.store.write(key, null);
  }
}

/**
 * The deals that a change was made in sight of, and those that its deal stands before.
 * @param {Partial<Change>} change
 * @param {State} state
 */
function sheetSeen({ kind, deal, before, follows, number, was }, { rows: all, changes, notes, rivals, session }) {
  const rows = all.filter(({ id }) => !changes.some((step) => step.kind === "remove" && step.id === id));
  const following = before && new Runs(session.deals, notes).resolve(before);
  const at = following ? rows.findIndex(({ id }) => id === following) : (was?.number ?? 0) - 1;
  const [ahead, behind] = at < 0 ? [rows, []] : [rows.slice(0, at), rows.slice(at)];
  // What came while the form was open may be the same hand. So may a penalty that came just before,
  // or since a deal that still waits here.
  const isNews = (/** @type {Row} */ row) => changes.some((step) => isAdd(step) && !isAmong(step.seen, row));
  const recent = ahead.filter((row, at) => !takesTurn(row) && (at >= (number ?? ahead.length + 1) - 2 || isNews(row)));
  const unseen = kind !== "add" ? [] : deal?.manual ? recent : turnsSince(follows, ahead, { notes });
  const seen = seenOf(all.filter((row) => !unseen.includes(row) && !rivals.has(row)));
  // So may a deal that a merge put ahead of the one that the form was opened behind.
  const unsure = notes[follows ?? ""]?.merged;
  return { seen, unsure, behind: behind.map(({ id }) => id).filter((id) => id !== was?.id) };
}

/**
 * Where nothing hangs on who dealt, the dealer follows the rotation, wherever the deal lands.
 * @param {Step} step
 * @param {State["session"]} session
 */
export function isInTurn(step, { seating }) {
  const isInserted = step.behind?.length && !step.arranged;
  return isAdd(step) && !step.ownDealer && !step.declares && !isInserted && alike(step.lineup, seating);
}

/**
 * The changes that the sheet counts. While a question is open, it shows the deals as proposed, and
 * nobody's version of a deal is replaced.
 * @param {State} state
 */
export const counted = ({ changes, session }) =>
  changes
    .filter((step) => !step.skipped && (!step.question || isAdd(step)))
    .map((step) => ({ ...step, dealer: isInTurn(step, session) ? undefined : step.dealer, redeal: true }));

/** @param {Step} step */
export const needsPlayer = (step) => step.question || step.refusal;

/**
 * How many deals, and other changes, a player would say are waiting.
 * @param {State} state
 */
export const waitingCount = ({ changes }) => new Set(changes.map(({ id, kind }) => id ?? kind)).size;
