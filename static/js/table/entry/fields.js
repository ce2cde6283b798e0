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
  const inputs = all("input[name]").filter(
    (input) => input.name === "dealer" || !input.closest("[hidden]"),
  );
  const filled = inputs.filter((input) => (isChip(input) ? input.checked : input.value));
  return new URLSearchParams(filled.map((input) => [input.name, input.value]));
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
        listener(pressed.value, active());
        fire("change");
      }),
  };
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
    setText(place, ("short" in place.dataset ? short : names)[place.dataset.name] ?? "");
  }
  return short;
}

on("focusin", ({ target }) => "keyed" in target.dataset && activate(target));
