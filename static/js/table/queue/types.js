// @ts-check
// The shapes that docs/reference/phone-storage.md describes. Nothing here runs.

/**
 * @typedef {{ name: string, id?: number }} Person
 * @typedef {{ deal: Record<string, any>, dealer: number, lineup: number[], note?: string }} Content
 * @typedef {Content & { id: string, number?: number, version?: number, scores?: number[] }} Row
 * @typedef {Row & { removed?: boolean, decided?: boolean }} LateRow
 * @typedef {{ code?: string, message: string }} Refusal
 */

/**
 * @typedef {object} Sync
 * @property {string} [stamp]
 * @property {string | null} [since]
 * @property {number[]} people
 * @property {Record<string, number>} removed
 * @property {string[]} keys
 * @property {LateRow[]} late
 * @property {boolean} [fixed]
 * @property {boolean} [closed]
 */

/**
 * The API's document.
 * @typedef {{
 *   game: string, rules: object, playing: number, end: object, title?: string, played_on?: string, unchanged?: number,
 *   revision: number, finished: boolean, players: { name: string }[], seating: number[], deals: Row[], sync: Sync,
 * }} Session
 */

/**
 * One thing that a person did. Which of the optional keys it has depends on its kind.
 * @typedef {Row & {
 *   kind: "add" | "correct" | "remove" | "restore" | "dealer" | "finish" | "reopen" | "late",
 *   key: string, order: number, people: Person[], seen?: string, behind?: string[], was: Row, over?: Row,
 *   follows?: string | null, before?: string, player?: number, accepted?: string[], refusal?: Refusal,
 *   ownDealer?: boolean, declares?: boolean, earlierTable?: boolean, reopen?: boolean,
 *   lost?: boolean, named?: boolean, apart?: boolean, skipped?: boolean,
 *   arranged?: string, unsure?: string, theirs?: boolean, late?: LateRow,
 * }} Change
 */

/**
 * A change as it will be sent: with today's indexes, and with later changes folded into it.
 * @typedef {Change & { keys: string[], strangers: Stranger[], names?: string[], question?: string }} Step
 * @typedef {Person & { player: number, standIn?: Person }} Stranger
 */

/**
 * What the phone remembers of one deal.
 * @typedef {{ order?: number, twin?: string, follows?: string | null, corrected?: Row, rescored?: number,
 *   merged?: string }} Note
 * @typedef {{ key: string, kind: string, id?: string, mine?: Row, message?: string, hands?: Twin[] }} Notice
 * @typedef {{ mine: Step, id: string }} Twin
 * @typedef {{ secret: string, canEdit?: boolean, ended?: boolean }} Link
 */

/**
 * @typedef {object} Store
 * @property {(key: string) => any} read
 * @property {(key: string, value: unknown) => void} write
 * @property {() => string[]} keys
 * @property {() => void} announce
 */

/**
 * Status 0 stands for no reply from Scorekeeper.
 * @typedef {{ status: number, body: any }} Reply
 * @typedef {(method: string, url: string, body?: unknown) => Promise<Reply>} Ask
 */
export {};
