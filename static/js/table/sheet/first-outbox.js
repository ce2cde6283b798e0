// Takes over what release 1.0 left on the phone: an outbox of form fields, and a draft.
import { chelemField } from "../../games/tarot/deal.js";
import { lineupIn } from "../entry/fields.js";
import { takesTurn } from "../queue/runs.js";
import { storage } from "../queue/storage.js";

// That release went by the deal's number, and did not keep `follows` true.
function followed(fields, deals) {
  if (deals.some(({ id }) => id === fields.get("follows"))) return fields.get("follows");
  const earlier = deals.filter((row) => row.number < Number(fields.get("number")) && takesTurn(row));
  return earlier.at(-1)?.id ?? null;
}

// That release's form had two fields for the chelem.
function withOneChelem(text) {
  const fields = new URLSearchParams(text);
  const chelem = chelemField(fields.get("chelem_announced"), fields.get("chelem_by"));
  if (chelem) fields.set("chelem", chelem);
  return fields;
}

export function adopt(queue, { parts }) {
  const take = (name) => storage.read(`${queue.id}:${name}`);
  let draft = take("draft-aside") ?? take("draft");
  const { session } = queue;
  let follows;
  for (const { id, fields: text, tried, dropped } of take("outbox") ?? []) {
    const fields = withOneChelem(text);
    const lineup = lineupIn(fields);
    const deal = parts.game.facts(fields, lineup);
    const stored = session.deals.find((row) => row.id === id);
    const content = { deal, dealer: Number(fields.get("dealer")), lineup, note: fields.get("note") ?? "" };
    // Unless someone has corrected it since, the server has it as it was first sent.
    const was = stored?.version === 1 ? stored : { ...stored, ...content };
    const push = (change) => queue.push({ ...change, id });
    if (dropped) {
      if (tried && stored?.version === 1) push({ kind: "remove", was });
      continue;
    }
    if (!deal) draft = text; // the form will say what is wrong with it
    else if (stored && fields.has("amended")) push({ kind: "correct", was, ...content });
    else push({ kind: "add", ...content, follows: follows ?? followed(fields, session.deals), ownDealer: true });
    if (deal) follows = id;
  }
  const isCorrection = new URLSearchParams(draft ?? "").has("amended");
  draft &&= withOneChelem(draft).toString();
  if (draft && !isCorrection) storage.write(`${queue.id}:form`, { address: "new", fields: draft, touched: true });
  for (const name of ["outbox", "draft", "draft-aside"]) storage.write(`${queue.id}:${name}`, null);
}
