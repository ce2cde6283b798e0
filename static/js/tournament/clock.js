// Counts down a timed round. The server gives the seconds left, since a phone's clock may be wrong.
let given;
let endsAt;

function tick() {
  const clock = document.querySelector(".clock[data-seconds]");
  if (clock?.dataset.seconds !== given) {
    given = clock?.dataset.seconds;
    endsAt = Date.now() + given * 1000;
  }
  if (!clock) return;
  const left = Math.max(0, Math.round((endsAt - Date.now()) / 1000));
  const seconds = String(left % 60).padStart(2, "0");
  const text = left ? `${Math.floor(left / 60)}:${seconds}` : clock.dataset.overText;
  if (clock.textContent !== text) clock.textContent = text;
}

setInterval(tick, 250);
tick();
