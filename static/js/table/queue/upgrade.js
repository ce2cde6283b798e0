// @ts-check
// Takes over what release 1.1 left on the phone, which kept each session under one key.
import { Queue } from "./queue.js";
/** @import { Store } from "./types.js" */

/** @param {Store} store */
export function takeOverOldQueues(store) {
  for (const key of store.keys().filter((one) => one.endsWith(":sheet"))) {
    const queue = new Queue(key.split(":")[0], store);
    const old = store.read(key);
    if (old?.session) takeOver(queue, old);
    for (const name of ["sheet", "waiting"]) queue.write(name, null);
  }
}

/**
 * @param {Queue} queue
 * @param {any} old
 */
function takeOver(queue, { session, changes, notices, standIns, secret, title, usedAt, start, moved }) {
  // A page of that release may have stayed open, and written again.
  if (!queue.session) {
    queue.write("session", { ...session, sync: undefined });
    queue.write("about", { title, usedAt });
    queue.write("start", start);
    queue.write("moved", moved?.id);
  }
  if (secret && !queue.read(`link:${secret}`)) queue.write(`link:${secret}`, { secret });
  for (const [id, follows] of Object.entries(standIns ?? {})) queue.note(id, { follows });
  // What was asked or refused is worked out again.
  for (const change of changes) queue.push({ ...change, question: undefined, refusal: undefined, version: undefined });
  for (const notice of notices ?? []) {
    const kind = { "same-hand": "sameHands", held: "kept" }[/** @type {"held"} */ (notice.kind)];
    const hands = [{ mine: { ...notice.mine, people: queue.state.people }, id: notice.id }];
    queue.tell(kind ? { key: notice.key, kind, hands } : notice);
  }
}
