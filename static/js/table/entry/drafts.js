// @ts-check
// What a session's forms hold and have not saved, by the address of each form.
import { storage } from "../queue/storage.js";

/**
 * @typedef {object} Draft
 * @property {string} address `new`, `free`, `before=DEAL` or `correct=DEAL`.
 * @property {string} fields As a query string.
 * @property {boolean} [touched] Whether the player has entered anything.
 */

export const NEW = "new";

/**
 * @param {string} session
 * @returns {Record<string, Draft>} All but the next deal's.
 */
export const otherDrafts = (session) => storage.read(`${session}:other-forms`) ?? {};

/**
 * @param {string} session
 * @param {string} address
 * @returns {Draft | null}
 */
export const readDraft = (session, address) =>
  (address === NEW ? storage.read(`${session}:form`) : otherDrafts(session)[address]) ?? null;

/**
 * @param {string} session
 * @param {string} address
 * @param {Draft | null} draft Null forgets it.
 */
export function writeDraft(session, address, draft) {
  if (address === NEW) return storage.write(`${session}:form`, draft);
  const others = otherDrafts(session);
  if (draft) others[address] = draft;
  else delete others[address];
  storage.write(`${session}:other-forms`, Object.keys(others).length ? others : null);
}
