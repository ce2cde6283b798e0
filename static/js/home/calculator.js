// One Tarot deal with no session. The phone scores it too, so that it works with no network.
import { byId, toneOf } from "../web/elements.js";
import { score } from "../games/tarot/scoring.js";
import { form, on, read } from "../table/entry/fields.js";
import { fill, preview, showRefusal, start } from "../table/entry/form.js";

const { rules, names } = JSON.parse(byId("scoring").textContent);
const served = byId("verdict").innerHTML;
let game;

function settle() {
  const fields = read();
  const seats = [...Array(Number(fields.get("players"))).keys()];
  fields.set("taker", 0);
  const deal = game.facts(fields, seats);
  const scores = deal && score(deal, rules, seats.length);
  if (!scores) return null;
  const nameOf = (seat) => (seat === 0 ? names.taker : seat === deal.partner ? names.partner : names.defender);
  return {
    text: game.caption(deal, []).text,
    scores: scores.map((points, seat) => ({ name: nameOf(seat), score: points, tone: toneOf(points) })),
  };
}

async function takeOver() {
  game = await start(settle);
  // The service worker's copy of the page is blank, whatever the address holds.
  const isCopy = location.search && "blank" in form.dataset;
  fill(isCopy ? new URLSearchParams(location.search) : read());
  if (isCopy) preview();
  else showRefusal(served);
  on("entry:changed", () => history.replaceState(null, "", `?${read()}`));
  form.addEventListener("submit", (event) => event.preventDefault());
}

takeOver();
