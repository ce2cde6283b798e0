// @ts-check
// What the form offers someone who has played before: recent names, and the series to count with.

/** @param {string} name */
const plainly = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/**
 * A tap on a recent name puts it in the first empty field, or takes it out again.
 * @param {HTMLInputElement} chip
 * @param {HTMLInputElement[]} fields
 */
export function tapName(chip, fields) {
  const seated = fields.find((field) => plainly(field.value) === plainly(chip.value));
  const empty = fields.find((field) => !field.value.trim() && !field.parentElement?.hidden);
  if (seated) seated.value = "";
  else if (empty) empty.value = chip.value;
}

/**
 * @param {HTMLFormElement} form
 * @param {string[]} typed
 */
export function showOffers(form, typed) {
  const names = typed.map(plainly).filter(Boolean);
  for (const chip of boxes(form, ".recent input")) chip.checked = names.includes(plainly(chip.value));

  const offers = boxes(form, "[name=series]");
  const offered = offers.find((box) => {
    const theirs = (box.dataset.names ?? "").split(",").map(plainly);
    const shared = theirs.filter((name) => names.includes(name));
    return 2 * shared.length > Math.max(theirs.length, names.length);
  });
  for (const box of offers) {
    box.disabled = box !== offered;
    box.parentElement?.toggleAttribute("hidden", box.disabled);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} selector
 */
function boxes(form, selector) {
  return [...form.querySelectorAll(selector)].filter((box) => box instanceof HTMLInputElement);
}
