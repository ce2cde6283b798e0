// @ts-check
// Lines up the deals that wait on this phone with those that others have saved since, as a diff does.
/** @import { Change, Content, Note, Row, Step } from "./types.js" */

/** @param {Content} row */
export const takesTurn = (row) => !row.deal.manual;

/** @type {(row: Content) => Content} */
export const contentOf = ({ deal, dealer, lineup, note }) => ({ deal, dealer, lineup, note });

/**
 * Without the keys that say nothing, and without the declarer, whom only the server writes in.
 * @param {any} value
 * @returns {unknown}
 */
function essence(value) {
  if (Array.isArray(value)) return value.map(essence);
  if (typeof value !== "object" || !value) return value;
  /** @param {[string, any]} entry */
  const says = ([key, fact]) => key !== "declarer" && (fact ?? false) !== false && fact.length !== 0;
  return Object.entries(value).filter(says).sort().map(([key, fact]) => [key, essence(fact)]);
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const alike = (one, other) => JSON.stringify(essence(one)) === JSON.stringify(essence(other));

/** @param {Content} row */
const noteOf = ({ note }) => (note ?? "").trim().replace(/\s+/g, " ");

/**
 * The dealer is left out, because inserting or removing an earlier deal moves it.
 * @type {(one: Content, other: Content) => boolean}
 */
export const sameContent = (one, other) =>
  alike([one.deal, one.lineup, noteOf(one)], [other.deal, other.lineup, noteOf(other)]);

/** @param {Content} row */
const declarerOf = ({ deal, dealer, lineup }) => lineup[deal.declarer ?? Math.max(0, lineup.indexOf(dealer))];

/** @param {Row} row */
function scoresByPlayer({ deal, lineup, scores = deal.manual }) {
  const pairs = lineup.map((player, seat) => [player, scores?.[seat]]);
  // A penalty is the same whoever else is at the table.
  return pairs.filter(([, score]) => !deal.manual || score).sort();
}

/**
 * Whether a waiting deal is a hand that the server has already.
 * @param {Change} mine
 * @param {Row} theirs
 */
function sameHand(mine, theirs) {
  if (takesTurn(mine) !== takesTurn(theirs)) return false;
  if ("declarer" in theirs.deal && declarerOf(mine) !== declarerOf(theirs)) return false;
  // Who would have sat out of a deal that was not played depends only on its place.
  if (alike(mine.lineup, theirs.lineup) || mine.deal.passed) return alike(mine.deal, theirs.deal);
  // The facts name seats, which one of the two phones had in another order.
  const canCompare = Boolean(mine.scores ?? mine.deal.manual) && mine.deal.contract === theirs.deal.contract;
  return canCompare && !theirs.deal.passed && alike(scoresByPlayer(mine), scoresByPlayer(theirs));
}

/**
 * The deals that were on the sheet when a change was made. The end of an id is enough to know it.
 * @param {{ id: string }[]} rows
 */
export const seenOf = (rows) => rows.map(({ id }) => id.slice(-8)).join(" ");

/** @type {(seen: string | undefined, row: Row) => boolean} */
export const isAmong = (seen, { id }) => Boolean(seen?.includes(id.slice(-8)));

/**
 * This phone's deals and the server's, and which of them are one hand.
 */
export class Runs {
  /**
   * @param {Row[]} stored
   * @param {Record<string, Note>} notes which this adds to
   */
  constructor(stored, notes) {
    this.stored = stored;
    this.notes = notes;
    /** The sheet in order, as `place` builds it. */
    this.rows = [...stored];
    /** @type {Set<Row>} */
    this.paired = new Set();
  }

  /**
   * A deal that is stored stands for itself, even if it once had a twin that a restore has lost.
   * @param {string} id
   */
  resolve(id) {
    const twin = this.notes[id]?.twin;
    return twin && !this.stored.some((row) => row.id === id) ? twin : id;
  }

  /**
   * Whether this phone has entered the deal too, or it was on the sheet when `change` was made.
   * @param {Step} change
   * @param {Row} row
   */
  knows(change, row) {
    return this.isOwn(row) || isAmong(change.seen, row);
  }

  /** @param {Row} row */
  isOwn({ id }) {
    return this.notes[id]?.order !== undefined;
  }

  /**
   * The deals that others saved where this one was to go.
   * @param {Step} add
   */
  rivals(add) {
    const end = add.before ? this.stored.findIndex(({ id }) => id === this.resolve(add.before ?? "")) : -1;
    const ahead = end < 0 ? this.stored : this.stored.slice(0, end);
    return ahead.filter((row) => takesTurn(row) && !this.knows(add, row));
  }

  /**
   * Notes a twin for each deal that has one. `versions` holds each deal as entered, then as corrected.
   * @param {Step[][]} versions
   * @param {Row[]} late others' deals that are not on the sheet: with the organiser, or lost in a restore
   */
  match(versions, late) {
    const mine = versions.filter(([add]) => !add.apart && !add.skipped);
    /** @type {(one: Step[]) => boolean} */
    const isPassed = (one) => Boolean(one.at(-1)?.deal.passed);
    // A played hand is known wherever it stands, because two phones may disagree about the order.
    for (const one of mine.filter((one) => !isPassed(one))) this.pair(one, [...this.stored, ...late]);
    // All passes look alike, so only their place between the other hands tells them apart.
    const turns = mine.filter(([add]) => takesTurn(add));
    turns.forEach((one, at) => {
      if (!isPassed(one)) return;
      const [earlier, later] = [turns.slice(0, at), turns.slice(at + 1)];
      const rivals = this.rivals(one[0]);
      const onSheet = this.between(earlier, later, this.stored).filter((row) => rivals.includes(row));
      this.pair(one, [...onSheet, ...this.between(earlier, later, late)]);
    });
  }

  /**
   * The rows after the twins of the `earlier` deals, and before those of the `later` ones.
   * @param {Step[][]} earlier
   * @param {Step[][]} later
   * @param {Row[]} rows
   */
  between(earlier, later, rows) {
    /** @type {(one: Step[]) => number} */
    const placeOf = ([add]) => rows.findIndex(({ id }) => id === this.notes[add.id]?.twin);
    const from = Math.max(-1, ...earlier.map(placeOf)) + 1;
    return rows.slice(from, Math.min(rows.length, ...later.map(placeOf).filter((place) => place >= from)));
  }

  /**
   * @param {Step[]} versions
   * @param {Row[]} rows
   */
  pair(versions, rows) {
    const [add] = versions;
    /** @type {(row: Row) => boolean} */
    const mayBeIt = (row) => !this.knows(add, row) || (isAmong(add.unsure, row) && !this.isOwn(row));
    // A lost deal may be one that this phone entered too, unless the two once stood on one sheet.
    /** @type {(row: Row) => boolean} */
    const mayReplaceIt = (row) => !isAmong(add.seen, row) && !this.paired.has(row);
    const twin = rows
      .filter(add.lost ? mayReplaceIt : mayBeIt)
      .find((row) => row.id !== add.id && versions.some((one) => sameHand(one, row)));
    if (!twin) return;
    this.paired.add(twin);
    this.notes[add.id] = { twin: twin.id };
    this.notes[twin.id] = { ...this.notes[twin.id], order: this.notes[twin.id]?.order ?? orderOf(add) ?? 0 };
  }

  /**
   * Puts a deal as late as it can go: ahead of what it was inserted before, and of what this phone
   * entered after it. Returns the id of the row that then follows it.
   * @param {Step} add
   */
  place(add) {
    const behind = (add.behind ?? []).map((id) => this.resolve(id));
    /** @type {(row: Row) => boolean} */
    const isLater = (row) => !isAmong(add.arranged, row) && (this.notes[row.id]?.order ?? 0) > add.order;
    /** @type {(row: Row) => boolean} */
    const isAhead = (row) => this.knows(add, row) && !isLater(row) && !behind.includes(row.id);
    const first = this.rows.map((row) => isAhead(row) && takesTurn(row)).lastIndexOf(true) + 1;
    const following = this.rows.find((row, at) => behind.includes(row.id) || (at >= first && isLater(row)));
    this.rows.splice(following ? this.rows.indexOf(following) : this.rows.length, 0, add);
    this.notes[add.id] = { ...this.notes[add.id], order: orderOf(add) };
    return following?.id;
  }
}

/**
 * When a deal was entered says where it stands, unless it was given a place of its own.
 * One that this phone only sends again after a restore has no order: it may still meet its twin here.
 * @param {Change} add
 */
export const orderOf = (add) => (add.theirs ? undefined : add.behind?.length ? 0 : add.order);
