// The form's fields: reading them, typing into them, and keeping them on the phone.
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

export function onKey(listener) {
  on("click", ({ target }) => {
    const key = target.closest("[data-keypad] button");
    if (!key || !active()) return;
    listener(key.value, active());
    fire("change");
  });
}

on("focusin", ({ target }) => "keyed" in target.dataset && activate(target));

// Keyed by the session's id, which outlasts its links. Where storage is refused, memory stands in.
const unsaved = new Map();

export function stored(name) {
  const key = `${document.querySelector("[data-session]").dataset.session}:${name}`;
  return {
    read() {
      try {
        return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value) localStorage.setItem(key, JSON.stringify(value));
        else localStorage.removeItem(key);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, JSON.stringify(value));
      }
    },
  };
}
