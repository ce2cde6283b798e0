// @ts-check
// On the page of an unknown link. A restored backup may lack the session, and this phone may have the only copy.
import { waitingIds } from "../table/queue/queue.js";
import { fetchSession, request } from "../table/queue/sender.js";
import { byId } from "../web/elements.js";
import { addressOf, queueUnder } from "../web/waiting.js";

async function offerCopy() {
  const queue = queueUnder(location.pathname.split("/")[2]);
  // A session with something waiting already has its line.
  if (!queue.id || !queue.session?.deals.length || waitingIds().includes(queue.id)) return;
  // This tries each of its links, and notes those that have ended.
  await fetchSession(queue, request);
  const { state } = queue;
  const offer = /** @type {HTMLAnchorElement} */ (byId("kept-copy"));
  offer.href = addressOf(queue.id, state);
  offer.hidden = !state.isCutOff;
}

offerCopy();
