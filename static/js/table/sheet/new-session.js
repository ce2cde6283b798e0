// Starts, on the phone alone, the session that the home page could not send. The service worker
// has put that form's fields in this page's address.
import { byId } from "../../web/elements.js";
import { integer, say } from "../../games/reading.js";
import { plainly } from "../queue/people.js";
import { newSessionKey, storage } from "../queue/storage.js";
import { startLocal } from "./local.js";
import { words } from "./sheet.js";

function namesIn(asked) {
  const typed = asked.getAll("name").flatMap((names) => names.split(/[,;]/));
  return typed.map((name) => name.trim().replace(/\s+/g, " ")).filter(Boolean);
}

// The server checks all this again, but by then the evening has been played.
function problemWithNames(names, { least, most, nameLength, problems }) {
  const twice = names.find((name, seat) => names.slice(0, seat).map(plainly).includes(plainly(name)));
  if (twice) return say(problems.nameTwice, { name: twice });
  if (names.length < least || names.length > most) return say(problems.nameCount, { least, most });
  const long = names.find((name) => [...name].length > nameLength);
  return long && say(problems.nameLong, { name: long, limit: nameLength });
}

function problemWithEnd(asked, { ends, problems }) {
  const unit = asked.get("end_unit");
  if (!unit) return null;
  const [low, high] = ends[namesIn(asked).length][unit];
  const end = integer(asked.get("end"));
  return end && end >= low && end <= high ? null : say(problems[unit === "score" ? "endScore" : "end"], { high });
}

// Shows one field as it was typed, until the player has mended it.
async function mend(asked, name, findProblem) {
  const form = byId("start-problem");
  const input = form.elements[name];
  input.value = asked.getAll(name).filter(Boolean).join(", ");
  for (let problem; (problem = findProblem()); ) {
    form.hidden = input.parentElement.hidden = false;
    form.firstElementChild.textContent = problem;
    await new Promise((resolve) => (form.onsubmit = (event) => resolve(event.preventDefault())));
    asked.set(name, input.value);
  }
  form.hidden = input.parentElement.hidden = true;
}

// The form may have reached the server after all. Its key serves once, because the address can be
// opened again from the browser's history.
function takeKey(asked) {
  const sent = storage.read("start-key");
  storage.write("start-key", null);
  return sent && sent === asked.get("key") ? sent : newSessionKey();
}

export async function startFromAddress(offer) {
  const asked = new URLSearchParams(location.search);
  await mend(asked, "name", () => problemWithNames(namesIn(asked), offer));
  await mend(asked, "end", () => problemWithEnd(asked, offer));
  const names = namesIn(asked);
  const { game, mostPlaying, sitsOut } = offer;
  const presets = offer.presets[names.length];
  const preset = asked.get(`preset_${game}`);
  const rules = preset === "own" ? JSON.parse(asked.get("rules")) : presets[preset] ?? Object.values(presets)[0];
  const chosen = sitsOut && names.length >= mostPlaying && Number(asked.get("playing"));
  const playing = chosen || Math.min(names.length, mostPlaying);
  const end = asked.get("end_unit") ? { [asked.get("end_unit")]: integer(asked.get("end")) } : {};
  const table = { game, players: names, rules, playing, end, series: asked.get("series") || undefined };
  startLocal(table, takeKey(asked), words.gameTitle[playing]);
}
