// Deals saved on this phone that the server has yet to confirm. They go out in order, each under
// the id that it was given, so sending one again is harmless.
//
// A deal is { id, fields, caption, tried, dropped, trouble }. `tried` means that it may have
// arrived; `trouble` is the server's reason for not taking it, and holds back the deals behind it.
import { form, stored } from "../entry/fields.js";
import { post, update } from "../live.js";
import { showToast } from "./sheet.js";

const store = stored("outbox");
// Deals whose form is still on screen: a refusal or a warning goes back to the form.
export const watched = new Map();
let sending;

export const deals = () => store.read() ?? [];
export const fieldsOf = (deal) => new URLSearchParams(deal.fields);
const find = (id) => deals().find((deal) => deal.id === id);

function save(list) {
  store.write(list.length ? list : null);
  document.dispatchEvent(new Event("outbox:changed"));
}

function change(id, changes) {
  save(deals().map((deal) => (deal.id === id ? { ...deal, ...changes } : deal)));
}

const forget = (id) => save(deals().filter((deal) => deal.id !== id));

export function put(fields, caption) {
  const id = fields.get("id");
  const deal = { id, caption, trouble: null };
  // A deal ahead of it may have been dropped or moved while it was being corrected.
  if (find(id)) fields.set("number", fieldsOf(find(id)).get("number"));
  deal.fields = fields.toString();
  if (find(id)) change(id, deal);
  else save([...deals(), deal]);
}

export function amend(id, changes) {
  const fields = fieldsOf(find(id));
  for (const [name, value] of changes) fields.set(name, value);
  change(id, { fields: fields.toString(), trouble: null });
}

export function drop(id) {
  const deal = find(id);
  if (deal.tried || sending === id) change(id, { dropped: true, trouble: null });
  else forget(id);
}

export async function flush() {
  for (let deal; !sending && (deal = deals()[0]) && !deal.trouble; ) {
    sending = deal.id;
    const goOn = await (deal.dropped ? takeBack(deal) : send(deal)).finally(() => (sending = null));
    if (!goOn) return;
  }
}

async function send(deal) {
  const fields = fieldsOf(deal);
  const wasWatched = watched.has(deal.id);
  if (!wasWatched) fields.set("waited", "1");
  if (!deal.tried) change(deal.id, { tried: true });
  const { status, html } = await post(form.action, fields);
  if (![200, 409, 422].includes(status)) return false;

  const now = find(deal.id);
  const changedMeanwhile = now?.dropped || now?.fields !== deal.fields;
  if (status === 200) {
    const page = update(html);
    if (changedMeanwhile) return true;
    forget(deal.id);
    showToast(page.getElementById("toast").innerHTML);
  } else if (status === 422 && watched.has(deal.id) && !fields.has("amended")) {
    forget(deal.id);
    watched.get(deal.id)(html);
  } else if (!changedMeanwhile && !(status === 422 && wasWatched)) {
    // A conflict means that whatever holds this id or number is not ours to take back.
    change(deal.id, { trouble: { status, html }, tried: status === 422 && deal.tried });
  } else {
    watched.delete(deal.id);
  }
  return true;
}

async function takeBack(deal) {
  // If someone else has corrected it since, their version stays.
  const version = fieldsOf(deal).has("amended") ? "" : "1";
  const url = form.action.replace(/new$/, `${deal.id}/remove`);
  const { status } = await post(url, new URLSearchParams({ version }));
  if (![200, 404, 409].includes(status)) return false;
  forget(deal.id);
  return true;
}
