// @ts-check
// Which copy of the session is the newer, and what a server that went back to a backup has lost.
import { peopleOf } from "./people.js";
import { contentOf, sameContent, seenOf } from "./runs.js";
/** @import { Change, Row, Session } from "./types.js" */

/**
 * A session that the server has yet to hear of, or that an earlier release kept, has no `sync`.
 * @type {(session: any) => Session}
 */
export const withSync = (session) => ({
  ...session,
  sync: { people: [], removed: {}, keys: [], late: [], ...session.sync },
});

/**
 * The server leaves out the first deals when they are `unchanged`. Null if `known` is not the copy
 * that it had in mind.
 * @param {Session} document
 * @param {Session} [known]
 * @returns {Session | null}
 */
export function whole({ unchanged = 0, ...session }, known) {
  if (!unchanged) return session;
  if (!known || ![session.sync.since, session.sync.stamp].includes(known.sync.stamp)) return null;
  return { ...session, deals: [...known.deals.slice(0, unchanged), ...session.deals] };
}

/**
 * Whether `fresh` is the same state as `known`, or a later one that has lost nothing of it.
 * @param {Session} fresh
 * @param {Session} known
 */
export function goesOnFrom(fresh, known) {
  const isLater = fresh.revision > known.revision || fresh.sync.stamp === known.sync.stamp || !known.sync.stamp;
  return isLater && !lostChanges(known, fresh).length;
}

/**
 * The changes that would bring back what `known` has and `fresh` has never had. A deal's version only
 * rises and a removed or late deal stays listed, so there are none unless the database was replaced.
 * @param {Session} known
 * @param {Session} fresh
 * @returns {Partial<Change>[]}
 */
export function lostChanges(known, fresh) {
  if (!known.sync.stamp) return [];
  const now = new Map(fresh.deals.map((row) => [row.id, row]));
  const seen = seenOf(known.deals);
  /** @type {(row: Row, at: number) => Partial<Change>[]} */
  const lostFrom = (row, at) => {
    const { id, version = 0, scores } = row;
    const stored = now.get(id);
    if (version < (stored?.version ?? fresh.sync.removed[id])) return [];
    if (stored) return sameContent(row, stored) ? [] : [{ kind: "correct", id, ...contentOf(row), was: stored }];
    const behind = known.deals.slice(at + 1).map((later) => later.id);
    if (id in fresh.sync.removed) return [{ kind: "restore", id, was: row }];
    return [{ kind: "add", id, ...contentOf(row), scores, seen, behind, ownDealer: true, arranged: seen }];
  };
  /** @type {Partial<Change>[]} */
  const removals = fresh.deals
    .filter(({ id, version = 0 }) => version <= known.sync.removed[id])
    .map((was) => ({ kind: "remove", id: was.id, was }));
  const people = peopleOf(known);
  const onSheet = [...known.deals.flatMap(lostFrom), ...removals].map((change) => ({ ...change, people, lost: true }));
  // These go back to the organiser, who decides, so the player is not asked.
  /** @type {Partial<Change>[]} */
  const withOrganiser = known.sync.late
    .filter(({ id, decided }) => !decided && !fresh.sync.late.some((row) => row.id === id))
    .map((late) => ({ kind: "late", late, people }));
  return [...onSheet, ...withOrganiser];
}
