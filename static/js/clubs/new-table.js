// Seats a group's players at once, where each tap would otherwise go to the server and back.
const form = document.getElementById("new-table");
const seats = document.getElementById("seats");
const playing = document.getElementById("playing");

const seated = () => [...form.querySelectorAll("[name=players]")];
const keyOf = (name) => name.normalize("NFC").toLowerCase().replace(/\s/g, "");

function tap(name) {
  const input = seated().find(({ value }) => value === name);
  if (input) input.remove();
  else form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "players", value: name }));

  const names = seated().map(({ value }) => value);
  for (const chip of seats.children) {
    const seat = names.indexOf(chip.value) + 1;
    chip.setAttribute("aria-pressed", seat > 0);
    chip.querySelector("b").textContent = seat || "";
  }
  if (playing) playing.hidden = names.length <= Number(playing.dataset.above);
  document.getElementById("problem")?.remove();
}

function chipFor(name) {
  const known = [...seats.children].find((chip) => keyOf(chip.value) === keyOf(name));
  if (known) return known;
  const chip = document.getElementById("new-seat").content.firstElementChild.cloneNode(true);
  chip.value = chip.querySelector("span span").textContent = name;
  return seats.appendChild(chip);
}

form.addEventListener("submit", (event) => {
  const { name, value } = event.submitter;
  if (name === "tap") tap(value);
  // The server also takes "the same players", and several names typed at once.
  else if (name !== "add" || /[,;\t]/.test(form.guest.value)) return;
  else if (form.guest.value.trim()) {
    const chip = chipFor(form.guest.value.trim());
    // The server explains that this name is already at the table.
    if (chip.getAttribute("aria-pressed") === "true") return;
    tap(chip.value);
    form.guest.value = "";
    form.guest.scrollIntoView({ block: "nearest" }); // a new chip can push it under the pinned buttons
  }
  event.preventDefault();
});
