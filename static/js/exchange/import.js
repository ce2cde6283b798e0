// @ts-check
// Refuses too large a file before it is sent, and keeps the preview in step with the answers.
import { morph } from "../web/morph.js";

/** @param {HTMLInputElement} chooser */
function checkSize(chooser) {
  const file = chooser.files?.[0];
  const { mostBytes, mostExportBytes, tooLarge, exportTooLarge } = chooser.dataset;
  const isExport = /\.json$/i.test(file?.name ?? "");
  const isTooLarge = (file?.size ?? 0) > Number(isExport ? mostExportBytes : mostBytes);
  chooser.setCustomValidity((isTooLarge && (isExport ? exportTooLarge : tooLarge)) || "");
  if (isTooLarge) chooser.reportValidity();
}

/** @param {HTMLFormElement} form */
function keepInStep(form) {
  // Each reply holds the answers that the next request builds on, so they go one at a time.
  let turn = Promise.resolve();

  /** @param {HTMLButtonElement | null} button */
  function redraw(button) {
    const tapped = button?.name ? [button.name, button.value] : null;
    form.setAttribute("aria-busy", "true");
    turn = turn.then(() => send(form, tapped));
  }

  form.addEventListener("change", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    // Picking a row or a column only shows the roles, and a date is typed a digit at a time.
    if (field.name !== "place" && field.validity.valid) redraw(null);
  });
  form.addEventListener("submit", (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    const isBusy = form.hasAttribute("aria-busy");
    const open = form.querySelector(".is-open");
    if (button?.name === "confirm" && !open && !isBusy) return;
    event.preventDefault();
    if (button?.name !== "confirm") redraw(button);
    else if (isBusy) turn.then(() => form.hasAttribute("aria-busy") || button.click());
    else open?.scrollIntoView({ block: "center" });
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {string[] | null} tapped The name and the value of a button.
 */
async function send(form, tapped) {
  const body = new FormData(form);
  const sent = valuesIn(form);
  if (tapped) body.append(tapped[0], tapped[1]);
  form.setAttribute("aria-busy", "true");
  try {
    const reply = await fetch(location.href, { method: "POST", body });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const fresh = page.getElementById("preview");
    const notice = /** @type {HTMLElement} */ (form.querySelector("#no-reply"));
    if (!fresh) {
      notice.textContent = page.querySelector("main")?.textContent ?? notice.textContent;
      throw new Error("Not a preview");
    }
    const changed = [...valuesIn(form)].filter(([field, value]) => sent.get(field) !== value);
    morph(form, fresh);
    for (const field of valuesIn(form).keys()) showAsServed(field);
    // What was entered meanwhile goes with the next request.
    for (const [field, value] of changed) {
      Object.assign(field, typeof value === "boolean" ? { checked: value } : { value });
    }
  } catch {
    form.removeAttribute("aria-busy");
    form.querySelector("#no-reply")?.removeAttribute("hidden");
  }
}

/**
 * @param {HTMLFormElement} form
 * @returns {Map<HTMLInputElement, string | boolean>}
 */
function valuesIn(form) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = form.querySelectorAll("input:not([type=hidden]), select");
  const isTicked = (/** @type {HTMLInputElement} */ field) => /radio|checkbox/.test(field.type);
  return new Map([...fields].map((field) => [field, isTicked(field) ? field.checked : field.value]));
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function showAsServed(field) {
  if (field instanceof HTMLSelectElement) {
    for (const option of field.options) option.selected = option.defaultSelected;
  } else if (/radio|checkbox/.test(field.type)) {
    field.checked = field.defaultChecked;
  } else if (field.value !== field.defaultValue) {
    field.value = field.defaultValue;
  }
}

const chooser = document.querySelector("input[type=file]");
if (chooser instanceof HTMLInputElement) {
  chooser.addEventListener("change", () => checkSize(chooser));
}
const preview = document.getElementById("preview");
if (preview instanceof HTMLFormElement) keepInStep(preview);
