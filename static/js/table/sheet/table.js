// The session that this page shows: its queue, and the sheet as it will be once that has gone out.
import { byId, toneOf } from "../../web/elements.js";
import { counted, Queue } from "../queue/queue.js";
import { project, scored } from "../session/projection.js";
import { shortNames } from "../../web/short-names.js";
import { words } from "./sheet.js";

// `page` is what the server last said besides the session. scorer.js loads `scoring`, which is the
// game's scoring.js, and `parts`, the modules of the form: the game's and that of free scores.
/** @type {{ queue: Queue, state: Queue["state"] } & Record<string, any>} */
export const table = { page: JSON.parse(byId("page").textContent), queue: new Queue(), parts: {} };

export function recompute() {
  const { state } = table.queue;
  // Another tab may hold another link to the same session.
  table.state = table.queue.id === table.page.id ? { ...state, secret: table.page.secret } : state;
  document.body.dataset.queue = table.queue.id;
  table.sheet = project(table.state.session, counted(table.state), table.scoring);
  table.names = table.sheet.players.map(({ name }) => name);
  table.short = shortNames(table.names);
}

export const rowWith = (id) => table.sheet.deals.find((row) => row.id === id);
export const namesOf = (players) => players.map((player) => table.names[player]);
export const tone = (score) => toneOf(score, table.scoring.lowestWins?.(table.sheet.rules));
export const canChange = (row) => table.page.canScore && (!row.deal.manual || table.page.canEdit);

export function captionOf(row) {
  if (row.deal.manual) return { text: words.titles.free };
  return table.parts.game.caption(scored(table.sheet, row, table.scoring).deal, namesOf(row.lineup));
}

// A deal in brief, as the form and the questions show it. Null if it cannot be scored.
export function settle(row) {
  const scores = row.scores ?? scored(table.sheet, row, table.scoring).scores;
  if (!scores) return null;
  const { lead, text } = captionOf(row);
  return {
    text: lead ? `${lead} · ${text}` : text,
    scores: scores.map((score, seat) => ({ name: table.short[row.lineup[seat]], score, tone: tone(score) })),
  };
}
