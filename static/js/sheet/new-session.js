// Starts, on the phone alone, the session that the home page could not send. The service worker
// has put that form's fields in this page's address.
import { byId } from "../elements.js";
import { say } from "../games/reading.js";
import { startLocal } from "./local.js";
import { words } from "./sheet.js";

const plainly = (name) => name.normalize("NFKC").toLowerCase();

function problemWith(names, { least, most }) {
  const twice = names.find((name, seat) => names.slice(0, seat).map(plainly).includes(plainly(name)));
  if (twice) return say(words.nameTwice, { name: twice });
  return (names.length < least || names.length > most) && say(words.nameCount, { least, most });
}

export function startFromAddress(offer) {
  const asked = new URLSearchParams(location.search);
  const typed = asked.getAll("name").flatMap((names) => names.split(/[,;]/));
  const names = typed.map((name) => name.trim().replace(/\s+/g, " ")).filter(Boolean);
  const problem = problemWith(names, offer);
  if (problem) {
    byId("start-problem").hidden = false;
    byId("start-problem").firstElementChild.textContent = problem;
    return;
  }
  const { game, mostPlaying, sitsOut } = offer;
  const presets = offer.presets[names.length];
  const rules = presets[asked.get(`preset_${game}`)] ?? Object.values(presets)[0];
  const chosen = sitsOut && names.length >= mostPlaying && Number(asked.get("playing"));
  const playing = chosen || Math.min(names.length, mostPlaying);
  const players = names.map((name) => ({ name }));
  const start = { table: { game, players: names, rules, playing } };
  startLocal(start, { game, rules, players, playing, end: {} }, words.gameTitle[playing]);
}
