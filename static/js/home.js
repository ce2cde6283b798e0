// Offers one more name at a time, and only the choices that the game has.
import "./install.js";

const form = document.getElementById("start");
const names = [...form.querySelectorAll("[name=name]")];

function show() {
  const game = form.querySelector("[name=game]:checked");
  const { usual, most, sitsOutFrom } = game.dataset;
  const typed = names.findLastIndex((input) => input.value.trim()) + 1;
  const shown = Math.max(typed, usual, Math.min(typed + 1, most));
  names.forEach((input, seat) => (input.parentElement.hidden = seat >= shown));
  document.getElementById("playing").hidden = !(typed >= sitsOutFrom);
  for (const presets of form.querySelectorAll("[data-game]")) {
    presets.hidden = presets.dataset.game !== game.value;
  }
}

form.addEventListener("input", show);
form.addEventListener("keydown", (event) => {
  const next = names[names.indexOf(event.target) + 1];
  if (event.key !== "Enter" || event.target.name !== "name" || !event.target.value) return;
  if (next && !next.parentElement.hidden) {
    event.preventDefault();
    next.focus();
  }
});

// A double tap starts one session.
let sentAt = 0;
form.addEventListener("submit", (event) => {
  if (Date.now() - sentAt < 3000) event.preventDefault();
  else sentAt = Date.now();
});
addEventListener("pageshow", show);
