// Offers one more name at a time, and only the choices that the game has.
import { newSessionKey, storage } from "../table/queue/storage.js";
import { showOffers, tapName } from "./coming-back.js";

const form = document.getElementById("start");
const fields = [...form.querySelectorAll("[name=name]")];

function show() {
  const game = form.querySelector("[name=game]:checked");
  const { usual, most, sitsOutFrom } = game.dataset;
  const typed = fields.findLastIndex((field) => field.value.trim()) + 1;
  const open = Math.max(typed, usual);
  fields.forEach((field, seat) => {
    const spare = seat === open && seat < most;
    field.parentElement.hidden = seat >= open && !spare;
    field.parentElement.classList.toggle("spare", spare);
    field.placeholder = spare ? field.dataset.invitation : field.getAttribute("aria-label");
  });
  document.getElementById("playing").hidden = !(typed >= sitsOutFrom);
  for (const presets of form.querySelectorAll("[data-game]")) {
    presets.hidden = presets.disabled = presets.dataset.game !== game.value;
  }
  const end = document.getElementById("ending");
  end.hidden = end.disabled = "endsByRules" in game.dataset;
  showOptions(game.value);
  showOffers(form, fields.map((field) => field.value));
}

// What is folded away stays in sight, in a few words.
function showOptions(game) {
  const words = (radio) => radio?.parentElement.textContent;
  const preset = form.querySelector(`[name=preset_${game}]:checked`);
  const unit = form.querySelector("#ending :enabled:checked:not([value=''])");
  const chosen = [words(preset), unit && `${words(unit)} (${form.querySelector("[name=end]").value || "?"})`];
  document.getElementById("chosen").textContent = chosen.filter(Boolean).join(" · ");
}

// "Anne, Bob, Cyril" fills three fields, and a comma moves on to the next one.
function spread(field) {
  const seat = fields.indexOf(field);
  const parts = field.value.split(/[,;]/).map((part) => part.trim());
  if (parts.length < 2 || field === fields.at(-1)) return;
  const typed = parts.filter(Boolean);
  const later = fields.slice(seat + 1).map((other) => other.value).filter((name) => name.trim());
  const names = [...typed, ...later];
  fields.slice(seat).forEach((other, step) => {
    other.value = other === fields.at(-1) ? names.slice(step).join(", ") : names[step] ?? "";
  });
  show();
  // A name that is already there must not get the next letters.
  const next = parts.at(-1) ? typed.length - 1 : names.length;
  fields[seat + next]?.focus();
}

form.addEventListener("input", ({ target, isComposing }) => {
  if (target.name === "name" && !isComposing) spread(target);
  if (target.closest(".recent")) tapName(target, fields);
  show();
});
// The page of house rules leads back here, with what has been typed.
form.addEventListener("click", ({ target }) => {
  const link = target.closest(".all-rules");
  const isDraft = ([name, value]) => value && !["csrfmiddlewaretoken", "token", "key", "series"].includes(name);
  if (link) link.search = new URLSearchParams([...new FormData(form)].filter(isDraft));
});
form.addEventListener("keydown", (event) => {
  const next = fields[fields.indexOf(event.target) + 1];
  if (event.key !== "Enter" || event.target.name !== "name" || !event.target.value) return;
  if (next && !next.parentElement.hidden) {
    event.preventDefault();
    next.focus();
  }
});
form.addEventListener("paste", (event) => {
  const lines = event.clipboardData.getData("text").trim().split(/[\r\n\t]+/);
  if (event.target.name !== "name" || lines.length < 2) return;
  event.preventDefault();
  event.target.value = lines.join(",");
  spread(event.target);
});
addEventListener("pageshow", show);

// If the reply is lost, sheet/new-session.js goes on with this key, so the server makes one session.
for (const one of document.querySelectorAll("#start, #again")) {
  const renewKey = () => (one.elements.key.value = newSessionKey());
  addEventListener("pageshow", renewKey);
  one.addEventListener("input", renewKey);
  one.addEventListener("submit", () => storage.write("start-key", one.elements.key.value));
}
