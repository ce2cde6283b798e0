// One Tarot deal with no session. The phone scores it too, so that it works with no network.
import { copy } from "../web/copying.js";
import { byId, element, toneOf } from "../web/elements.js";
import { signed } from "../games/reading.js";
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
  // The defenders all have the same score.
  const byRole = new Map(scores.map((points, seat) => [nameOf(seat), points]));
  return {
    headline: game.headline(deal),
    text: game.caption(deal, []).text,
    scores: [...byRole].map(([name, points]) => ({ name, score: points, tone: toneOf(points) })),
  };
}

// The verdict and its link. Plain HTTP has no share sheet, so there they are copied.
async function share() {
  const settled = settle();
  const scores = settled?.scores.map(({ name, score: points }) => `${name} ${signed(points)}`).join(", ");
  const text = settled ? `${settled.text} · ${scores}` : document.title;
  // Closing the share sheet rejects the promise.
  if (navigator.share) return navigator.share({ text, url: location.href }).catch(() => {});
  const notice = byId("shared");
  const message = element("span", {}, `${text} ${location.href}`);
  notice.replaceChildren(message);
  notice.hidden = false;
  notice.prepend(element("b", {}, notice.dataset[(await copy(message)) ? "copied" : "selected"]));
}

function noteChange() {
  history.replaceState(null, "", `?${read()}`);
  byId("shared").hidden = true;
}

async function takeOver() {
  game = await start(settle);
  // The service worker's copy of the page is blank, whatever the address holds.
  const isCopy = location.search && "blank" in form.dataset;
  fill(isCopy ? new URLSearchParams(location.search) : read());
  if (isCopy || game.objection()) preview();
  else showRefusal(served);
  on("entry:changed", noteChange);
  byId("share").addEventListener("click", share);
  form.addEventListener("submit", (event) => event.preventDefault());
}

takeOver();
