import { activate, all, choose, chosen, field, fire, form, on, onKey, read } from "../../entry/fields.js";

const CARD_POINTS = 91;
const BOUTS = 3;
const PLAYERS_WITH_PARTNER = 5;

const parse = (text) => Number(text.replace("½", ".5").replace(",", ".").replace(/\s/g, "") || NaN);
const format = (points) => points.toLocaleString(document.documentElement.lang);
let replacing;

function setPoints(input, text) {
  const left = CARD_POINTS - parse(text);
  if (input.value !== text) input.value = text;
  // A number that cannot be right is left for the server to explain.
  const other = field(input.name === "points" ? "defence_points" : "points");
  other.value = left >= 0 ? format(left) : "";
}

onKey((key, input) => {
  const points = parse(input.value) || 0;
  const longer = points * 10 + Number(key);
  if (key === "erase") {
    setPoints(input, points % 1 ? format(Math.floor(points)) : input.value.slice(0, -1));
  } else if (key === "½") {
    setPoints(input, format(points % 1 || points >= CARD_POINTS ? Math.floor(points) : points + 0.5));
  } else {
    setPoints(input, replacing || points % 1 || longer > CARD_POINTS ? key : String(longer));
  }
  replacing = false;
});

function countCards() {
  const counter = form.querySelector("[data-counter]");
  if (!chosen("pile").length) choose("pile", "attack");
  const countOf = (row) => Number(row.querySelector(":checked")?.value ?? 0);
  const halves = all("[data-worth]").reduce(
    (sum, row) => sum + countOf(row) * row.dataset.worth,
    Number(field("count_low").value) || 0,
  );
  const ofAttack = chosen("pile")[0] === "attack";
  const bouts = Number(chosen("count_bouts")[0] ?? 0);
  setPoints(field(ofAttack ? "points" : "defence_points"), format(halves / 2));
  choose("bouts", ofAttack ? bouts : BOUTS - bouts);
  const total = counter.querySelector("[data-counted]");
  total.textContent = total.dataset.counted.replace("#", format(halves / 2));
  replacing = true;
}

on("click", ({ target }) => {
  if (target.closest("[data-reveal]")) {
    const extras = form.querySelector("[data-extras]");
    extras.open = true;
    extras.scrollIntoView({ block: "center" });
  } else if (target.dataset.step) {
    const low = field("count_low");
    low.value = Math.max(0, (Number(low.value) || 0) + Number(target.dataset.step));
    countCards();
    fire("change");
  }
});

on("focusin", ({ target }) => "keyed" in target.dataset && (replacing = true));

on("entry:filled", () => {
  activate(field("points"));
  replacing = true;
  const typed = all("[data-keyed]").find((input) => input.value);
  if (typed) setPoints(typed, typed.value);
  const extras = form.querySelector("[data-extras]");
  extras.open = Boolean(extras.querySelector(":checked"));
  form.querySelector("[data-counted]").textContent = "";
});

on("entry:arrange", ({ detail: target }) => {
  if (target?.matches("[data-keyed]")) setPoints(target, target.value);
  else if (target?.closest("[data-counter]")) countCards();

  const partner = form.querySelector("[data-partner]");
  const players = Number(chosen("players")[0] ?? chosen("lineup").length);
  partner.hidden = players !== PLAYERS_WITH_PARTNER;
  // Calling oneself is playing alone.
  for (const chip of all("[data-player]", partner)) {
    const isTaker = chip.dataset.player === chosen("taker")[0];
    chip.dataset.name ??= chip.textContent;
    chip.lastChild.textContent = isTaker ? partner.dataset.aloneText : chip.dataset.name;
  }
});

// A passed deal, opened only to correct its note, dealer or players.
export const needsNothing = () =>
  field("was_passed") && !["taker", "contract", "bouts", "points"].some((name) => read().has(name));
