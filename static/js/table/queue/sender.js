// Sends queues to the API, one change at a time. Sending a change twice is harmless.
import { accept, Queue } from "./queue.js";
import { complete, contentOf, nextChange, takesTurn, tell, withdraw } from "./review.js";
import { storage } from "./storage.js";

const API = "/api/v1/sessions";
const TIMEOUT = 8000;
// No reply, or a server that asks for patience. Any other refusal would only be repeated.
const TRY_AGAIN = [0, 408, 429, 502, 503, 504];
const LINK_GONE = ["link_ended", "unknown_link"];
// Conflicts that the review of the fresh document turns into a question.
const REVIEWED = ["deals_since", "session_finished", "stale_version", "deal_removed"];

// Status 0 stands for no reply, which does not mean that the request was not received.
export async function request(method, url, body) {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), TIMEOUT);
  const headers = { "Content-Type": "application/json", "Accept-Language": document.documentElement.lang };
  try {
    const options = { method, headers, cache: "no-store", signal: asking.signal };
    const reply = await fetch(url, { ...options, body: JSON.stringify(body) });
    const json = await reply.json().catch(() => null);
    // From the API, a success that is not JSON was cut short, or comes from a hotel's Wi-Fi.
    const isBroken = reply.ok && !json && url.startsWith(API);
    return { status: isBroken ? 0 : reply.status, body: json ?? {} };
  } catch {
    return { status: 0, body: {} };
  } finally {
    clearTimeout(timer);
  }
}

const codeOf = (reply) => reply.body.errors?.[0].code;
const messagesOf = (problems = []) => problems.map(({ message }) => message).join(" ");
const refusalOf = ({ status, body }) => ({ status, message: messagesOf(body.errors) });

function requestFor(change) {
  const { kind, id, key, before, follows, reopen, was, version } = change;
  switch (kind) {
    case "add": {
      const place = { ...(takesTurn(change) && { follows }), ...(before && { before, redeal: true }) };
      return ["POST", "deals", { id, ...contentOf(change), ...place, reopen }];
    }
    case "correct": {
      const dealer = change.dealer === was.dealer ? undefined : change.dealer;
      return ["PUT", `deals/${id}`, { ...contentOf(change), dealer, version, key }];
    }
    case "remove":
      return ["DELETE", `deals/${id}?redeal=1&version=${version}`];
    case "restore":
      return ["POST", `deals/${id}/restore`, {}];
    case "dealer":
      return ["POST", "dealer", { player: change.player, follows }];
    default:
      return ["POST", kind, {}];
  }
}

// Takes the session as the server has it, along with whatever `then` makes of it.
// With `since`, the server leaves out the deals that have not changed after that revision.
export async function fetchSession(queue, ask, { since, then } = {}) {
  const { secret, session } = queue.state;
  const { status, body } = await ask("GET", `${API}/${secret}?turns=1${since ? `&since=${since}` : ""}`);
  if (status !== 200) return false;
  queue.update((state) => {
    // With nothing newer taken meanwhile, a lower revision means that a backup was restored.
    accept(state, body, state.session?.revision === session?.revision);
    then?.(state);
  });
  return true;
}

const nextToSend = (state) => (state.secret === state.endedSecret ? null : nextChange(state));

// Until the queue is empty, needs the player, or the server is out of reach.
export async function send(queue, ask) {
  for (let change; (change = nextToSend(queue.state)); ) {
    const { secret, session } = queue.state;
    if (!change.tried) {
      queue.edit(change.key, markTried);
      continue;
    }
    const [method, path, body] = requestFor(change);
    const reply = await ask(method, `${API}/${secret}/${path}`, body);
    if (LINK_GONE.includes(codeOf(reply))) return queue.update((state) => (state.endedSecret = secret));
    const delay = TRY_AGAIN.includes(reply.status) ? messagesOf(reply.body.errors) : "";
    if (delay !== (queue.state.delay ?? "")) queue.update((state) => (state.delay = delay));
    if (TRY_AGAIN.includes(reply.status)) return;
    // The change leaves the queue only with the document that holds it, so the totals never blink.
    const then = (state) => takeReply(state, change, reply);
    if (await fetchSession(queue, ask, { since: session.revision, then })) continue;
    if (reply.status >= 400 && reply.status !== 409) queue.update(then);
    return;
  }
}

// From here on, the change is sent again exactly as it was the first time.
function markTried(change, { session }) {
  change.tried = true;
  change.version = session.deals.find(({ id }) => id === change.id)?.version;
}

function takeReply(state, sent, reply) {
  const change = state.changes.find(({ key }) => key === sent.key);
  const stored = state.session.deals.find(({ id }) => id === sent.id);
  const code = codeOf(reply);
  const unread = reply.body.warnings?.filter((warning) => !sent.accepted?.includes(warning.code));
  if (sent.deal && stored && unread?.length) tell(state, { kind: "warned", id: sent.id, message: messagesOf(unread) });
  if (!change) return;
  if (reply.status < 300 || (change.kind === "add" && (stored || code === "id_reused"))) {
    if (change.kind === "add" && !stored) state.standIns[change.id] = change.follows;
    return complete(state, change, stored);
  }
  Object.assign(change, { tried: false, version: undefined });
  if (code === "deal_held") {
    tell(state, { kind: "held", mine: change, message: refusalOf(reply).message });
    withdraw(state, change);
  } else if (change.kind === "dealer" && reply.status === 409) {
    withdraw(state, change); // someone has dealt since
  } else if (change.kind === "restore" && code === "unknown_deal") {
    Object.assign(change, contentOf(change.was), { kind: "add", follows: state.standIns[change.id] });
  } else if (!REVIEWED.includes(code)) {
    change.refusal = refusalOf(reply);
  }
}

// Creates a session that was started on this phone, and moves its queue to the session's own id.
async function create(queue, ask) {
  const { start, session } = queue.state;
  let [url, body] = [API, { ...start.table, key: start.key }];
  if (start.rematchOf) {
    const { moved } = new Queue(start.rematchOf, queue.store).state;
    const first = new Queue(moved?.id ?? start.rematchOf, queue.store).state;
    const { secret } = moved ?? first;
    // The signal can come back between the two, but the session ends before its rematch begins.
    if (!secret || nextToSend(first)) return;
    [url, body] = [`${API}/${secret}/rematch`, {}];
  }
  const reply = await ask("POST", url, { ...body, played_on: start.playedOn });
  if (reply.status !== 429 && TRY_AGAIN.includes(reply.status)) return;
  if (reply.status >= 300) {
    return queue.update((state) => state.start && (state.start.refusal = refusalOf(reply)));
  }
  const moved = { id: reply.body.id, secret: reply.body.api_url.split("/").pop() };
  // Opening the sheet lists it on the home page, and lets the service worker keep it.
  // Until then, only the queue leads to the session, so it must not be emptied.
  if (TRY_AGAIN.includes((await ask("GET", `/s/${moved.secret}/`)).status)) return;
  const created = new Queue(moved.id, queue.store);
  created.update((state) => (state.secret = moved.secret));
  const takeOverChanges = (state) => {
    const isNew = ({ key }) => !state.changes.some((one) => one.key === key);
    // Another phone may have changed the seats before the rematch was created.
    const names = state.session.players.map(({ name }) => name);
    const indexOf = (player) => (start.rematchOf ? names.indexOf(session.players[player].name) : player);
    const seated = (row) =>
      row?.lineup ? { ...row, dealer: indexOf(row.dealer), lineup: row.lineup.map(indexOf) } : row;
    const changes = queue.state.changes.filter(isNew);
    state.changes.push(...changes.map((change) => ({ ...seated(change), was: seated(change.was) })));
  };
  if (!(await fetchSession(created, ask, { then: takeOverChanges }))) return;
  queue.update((state) => Object.assign(state, { changes: [], start: null, moved }));
  await send(created, ask);
}

export async function sendEach(store, ask) {
  const queues = store.idsWith("waiting").map((id) => new Queue(id, store));
  for (const queue of queues) if (queue.state.secret) await send(queue, ask);
  for (const queue of queues) {
    const { start } = queue.state;
    if (start && !start.refusal) await create(queue, ask);
  }
}

let sending;

export const sendAll = () => (sending ??= sendEach(storage, request).finally(() => (sending = null)));
