// Typing a paper slip: a key for the sign, a last total that fills itself, and the sum.
const form = document.getElementById("slip");
const inputs = [...form.querySelectorAll(".slip-line input")];
const sumLine = document.getElementById("slip-sum");
const MINUS = /^\s*[-−–]/;
let filled; // the input that holds a total worked out here

function totalIn(input) {
  const typed = input.value.replace(MINUS, "-").replace(/\s/g, "");
  return /^[+-]?\d+$/.test(typed) ? Number(typed) : NaN;
}

const sumOf = (some) => some.reduce((sum, input) => sum + totalIn(input), 0);

function update(edited) {
  if (!("zeroSum" in form.dataset)) return;
  if (edited === filled) filled = undefined;
  const empty = inputs.filter((input) => input !== edited && !input.value.trim());
  if (!filled && empty.length === 1) [filled] = empty;
  if (filled) {
    const others = sumOf(inputs.filter((input) => input !== filled));
    filled.value = Number.isNaN(others) ? "" : -others;
  }
  for (const input of inputs) input.classList.toggle("filled", input === filled);
  const sum = sumOf(inputs);
  sumLine.textContent = sum ? `${sumLine.dataset.text} ${sum > 0 ? "+" : "−"}${Math.abs(sum)}` : "";
}

for (const input of inputs) {
  const sign = input.closest(".slip-line").querySelector("[data-sign]");
  input.inputMode = "numeric";
  input.addEventListener("input", () => update(input));
  // Typing replaces a total that filled itself, instead of adding digits to it.
  input.addEventListener("focus", () => input === filled && input.select());
  input.addEventListener("keydown", (event) => {
    const next = inputs.find((other) => !other.value.trim());
    if (event.key !== "Enter" || !next || next === input) return;
    event.preventDefault();
    next.focus();
  });
  sign.hidden = false;
  sign.addEventListener("click", () => {
    const { value } = input;
    input.value = MINUS.test(value) ? value.replace(MINUS, "") : `-${value.replace("+", "")}`;
    update(input);
    input.focus();
  });
}
