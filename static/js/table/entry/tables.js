// @ts-check
// Beside a change of players, a deal may have been played at the table before it or after it.
import { say } from "../../games/reading.js";
import { same, turnAt } from "../session/projection.js";

/** @typedef {{ seating: number[], playing: number }} Table */
/** @typedef {{ table: Table, deals: { table: Table }[] }} Sheet */

/**
 * The turn that a deal of this number has at the earlier table, or null if the table did not change there.
 * @param {Sheet} sheet
 * @param {number} number
 * @param {object} scoring The game's scoring.js.
 */
export function earlierTurn(sheet, number, scoring) {
  const earlier = sheet.deals[number - 2]?.table;
  const later = sheet.deals[number - 1]?.table ?? sheet.table;
  if (!earlier || (same(earlier.seating, later.seating) && earlier.playing === later.playing)) return null;
  return turnAt({ ...sheet, table: earlier, deals: sheet.deals.slice(0, number - 1), chosen: null }, number, scoring);
}

/**
 * Names a table by who tells it from the other. Empty if the same people sit at both.
 * @param {Table} table
 * @param {Table} other
 * @param {string[]} names
 * @param {Record<string, string>} words
 */
export function nameOfTable(table, other, names, words) {
  const onlyAt = (/** @type {Table} */ one, /** @type {Table} */ two) =>
    one.seating.filter((player) => !two.seating.includes(player)).map((player) => names[player]);
  const [present, absent] = [onlyAt(table, other), onlyAt(other, table)];
  if (present.length) return say(words.with, { names: present.join(", ") });
  return absent.length ? say(words.without, { names: absent.join(", ") }) : "";
}
