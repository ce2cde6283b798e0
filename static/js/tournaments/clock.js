// Counts down a timed round. The server gives the seconds left, since a phone's clock may be wrong.
let given;
let endsAt;

function tick() {
  const clock = document.querySelector(".clock[data-seconds]");
  if (!clock) return;
  const { seconds: secondsGiven, started } = clock.dataset;
  if (`${started} ${secondsGiven}` !== given) {
    given = `${started} ${secondsGiven}`;
    endsAt = Date.now() + secondsGiven * 1000;
  }
  const left = Math.max(0, Math.round((endsAt - Date.now()) / 1000));
  const seconds = String(left % 60).padStart(2, "0");
  const text = left ? `${Math.floor(left / 60)}:${seconds}` : clock.dataset.overText;
  if (clock.textContent !== text) clock.textContent = text;
}

setInterval(tick, 250);
tick();
