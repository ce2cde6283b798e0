// @ts-check
// The desk's field takes a pasted list, so it is a textarea. Enter still adds the name typed.
export {};

const form = document.querySelector("form#arrival");
const field = form?.querySelector("textarea");

if (form instanceof HTMLFormElement && field) {
  const fit = () => (field.rows = Math.min(6, field.value.split("\n").length));
  field.enterKeyHint = "send";
  field.addEventListener("input", fit);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || field.rows > 1) return;
    event.preventDefault();
    /** @type {HTMLElement} */ (form.querySelector("button:not([name])")).click();
  });
  fit();
  if ("focus" in form.dataset) field.focus();
}
