// The form's fields: reading them, and typing into them.
import { shortNames } from "../../web/short-names.js";

export const form = document.getElementById("entry");

export const all = (selector, within = form) => [...within.querySelectorAll(selector)];
export const shown = (selector, within) =>
  all(selector, within).filter((element) => !element.closest("[hidden]"));
export const field = (name) => form.querySelector(`[name="${name}"]`);
export const chosen = (name) => all(`[name="${name}"]:checked`).map((input) => input.value);
export const fire = (name, detail) => form.dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => form.addEventListener(name, listener);

const isChip = (input) => input.type === "radio" || input.type === "checkbox";

export function choose(name, ...values) {
  for (const input of all(`[name="${name}"]`)) {
    input.checked = values.map(String).includes(input.value);
  }
}

// What is out of sight, such as a player who sits out, is not part of the deal.
export function read() {
  const filled = all("input[name]").filter((input) => (isChip(input) ? input.checked : input.value));
  const inputs = filled.filter((input) => input.name === "dealer" || !input.closest("[hidden]"));
  return new URLSearchParams(inputs.map((input) => [input.name, input.value]));
}

export const lineupIn = (fields) => fields.getAll("lineup").map(Number);

export function write(fields) {
  for (const input of all("input[name]")) {
    if (isChip(input)) input.checked = fields.getAll(input.name).includes(input.value);
    else input.value = fields.get(input.name) ?? "";
  }
}

// The input that the keypad types into.
export const active = () => form.querySelector(".active");

export function activate(input) {
  active()?.classList.remove("active");
  input?.classList.add("active");
}

// A game's part of the form, or that of free scores. Its listeners rest while it is hidden.
export function partNamed(key) {
  const element = () => form.querySelector(`[data-part="${key}"]`);
  const listen = (name, listener) =>
    on(name, (event) => shown(`[data-part="${key}"]`).length && listener(event));
  const carried = JSON.parse(element().querySelector("script").textContent);
  return {
    ...carried,
    on: listen,
    all: (selector) => all(selector, element()),
    one: (selector) => element().querySelector(selector),
    onKey: (listener) =>
      listen("click", ({ target }) => {
        const pressed = target.closest("[data-keypad] button");
        if (!pressed || !active()) return;
        const input = active();
        listener(pressed.value, input);
        sayTyped(input);
        fire("change");
      }),
  };
}

// The keypad never takes a screen reader to the field that it types into.
export function sayTyped(input) {
  const name = input.getAttribute("aria-label") ?? input.parentElement.textContent;
  const group = input.closest("[data-field]")?.getAttribute("aria-label");
  setText(document.getElementById("said-typed"), [group, name, input.value || "–"].filter(Boolean).join(", "));
}

// A chip that is not on offer cannot stay chosen.
export function offer(input, offered) {
  input.disabled = !offered;
  input.checked &&= offered;
}

export function setText(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

export const hintOf = (input) => input.parentElement.querySelector("small");

// Names the players wherever the page has left a place for one, and gives their short names.
export function showNames({ players }) {
  const names = players.map(({ name }) => name);
  const short = shortNames(names);
  for (const place of all("[data-name]", document)) {
    const { name: player } = place.dataset;
    if ("short" in place.dataset) showShortName(place, short[player], names[player]);
    else setText(place, names[player] ?? "");
  }
  return short;
}

// A screen reader gets the whole name.
export function showShortName(place, short = "", whole = "") {
  setText(place, short);
  const control = place.closest("label")?.control ?? place.closest("button");
  if (short === whole) control?.removeAttribute("aria-label");
  else control?.setAttribute("aria-label", whole);
}

// Puts whatever there is one of for each player in this order. The markup may date from other seats.
export function arrangeSeats(order) {
  const playerOf = (part) => Number(part.dataset.player ?? part.control.value);
  const placeOf = (part) => [...order, playerOf(part)].indexOf(playerOf(part));
  const parts = [...all("[data-player]"), ...all("[name=dealer], [name=lineup]").map((input) => input.parentElement)];
  for (const parent of new Set(parts.map((part) => part.parentElement))) {
    const own = parts.filter((part) => part.parentElement === parent);
    const sorted = [...own].sort((one, other) => placeOf(one) - placeOf(other));
    if (sorted.some((part, index) => part !== own[index])) parent.append(...sorted);
  }
}

on("focusin", ({ target }) => "keyed" in target.dataset && activate(target));
