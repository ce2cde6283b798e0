import { activate, active, all, chosen, field, fire, form, on, onKey, shown } from "../../entry/fields.js";

const isBlank = (input) => !input.value.trim();
const sum = (inputs) => inputs.reduce((total, input) => total + (Number(input.value) || 0), 0);
const rowOf = (input) => input.closest("[data-in-play]");
const cellsOf = (input) => shown("input", rowOf(input));
const isOrder = (input) => rowOf(input).dataset.field === "order";
const counts = () => shown("[data-keyed]").filter((input) => !isOrder(input));

// Typing into a complete row starts it again from that player.
function keptBeside(input) {
  const cells = cellsOf(input);
  if (cells.some(isBlank)) return cells.filter((cell) => cell !== input);
  return input === cells.at(-1) ? [] : cells.slice(0, cells.indexOf(input));
}

// The last count fills itself, as do all the rest once no card is left.
function complete(input) {
  const cells = cellsOf(input);
  const blanks = cells.filter(isBlank);
  const left = rowOf(input).dataset.inPlay - sum(cells);
  if (left === 0 || (left > 0 && blanks.length === 1)) for (const cell of blanks) cell.value = left;
}

onKey((key, input) => {
  const kept = keptBeside(input);
  for (const cell of cellsOf(input)) if (!kept.includes(cell)) cell.value = "";
  input.value = key;
  complete(input);
  const cells = cellsOf(input);
  const onward = [...cells.slice(cells.indexOf(input)), ...cells, ...counts()];
  activate(onward.find(isBlank));
});

// Domino: a tap gives the next place, and a tap on a placed player takes it back.
on("click", ({ target }) => {
  if (!("keyed" in target.dataset)) return;
  if (!isOrder(target)) return fire("entry:arrange");
  const cells = cellsOf(target);
  const place = Number(target.value);
  if (place) {
    for (const cell of cells) if (cell.value >= Math.min(place, cells.length - 1)) cell.value = "";
  } else {
    target.value = cells.length - cells.filter(isBlank).length + 1;
    const [last, ...others] = cells.filter(isBlank);
    if (last && !others.length) last.value = cells.length;
  }
  activate(null);
  fire("change");
});

// With a keyboard, leaving a count does what a tap on the keypad does.
on("focusout", ({ target }) => {
  if (!("keyed" in target.dataset) || isOrder(target) || isBlank(target)) return;
  const blanks = cellsOf(target).filter(isBlank).length;
  complete(target);
  if (blanks !== cellsOf(target).filter(isBlank).length) fire("change");
});

function showContract() {
  const [contract] = chosen("contract");
  for (const part of all("[data-contracts]")) {
    part.hidden = !part.dataset.contracts.split(" ").includes(contract);
  }
  form.querySelector("[data-keypad]").hidden = !counts().length;
}

on("entry:filled", () => {
  showContract();
  activate(counts().find(isBlank));
});

on("entry:arrange", ({ detail: target }) => {
  if (target?.name === "contract") fire("entry:filled");
  const input = active();
  const most = input && !isOrder(input) ? rowOf(input).dataset.inPlay - sum(keptBeside(input)) : -1;
  for (const key of all("[data-keypad] button")) key.disabled = Number(key.value) > most;

  // The declarer may only redouble.
  const declarer = field("declarer").value || chosen("dealer")[0];
  for (const row of all("[data-doubles]")) {
    for (const double of all("input", row)) {
      const answers = chosen(`doubles.${double.value}`).includes(declarer);
      double.disabled = row.dataset.player === declarer && !answers;
      if (double.disabled) double.checked = false;
    }
  }
});
