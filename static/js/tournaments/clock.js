// Counts down a timed round. The server gives the seconds left, since a phone's clock may be wrong.
let given;
let endsAt;

// Back shows a page as it was first sent, with too many seconds left, so the tab remembers the end.
function earliestEnd(key, end) {
  try {
    end = Math.min(end, Number(sessionStorage.getItem(key)) || end);
    sessionStorage.setItem(key, end);
  } catch {
    // A browser that blocks storage still counts down.
  }
  return end;
}

function tick() {
  const clock = document.querySelector(".clock[data-seconds]");
  if (!clock) return;
  const { seconds: secondsGiven, started, minutes } = clock.dataset;
  if (`${started} ${secondsGiven}` !== given) {
    given = `${started} ${secondsGiven}`;
    endsAt = earliestEnd(`clock ${started} ${minutes}`, Date.now() + secondsGiven * 1000);
  }
  const left = Math.max(0, Math.round((endsAt - Date.now()) / 1000));
  const seconds = String(left % 60).padStart(2, "0");
  const text = left ? `${Math.floor(left / 60)}:${seconds}` : clock.dataset.overText;
  if (clock.textContent !== text) clock.textContent = text;
}

setInterval(tick, 250);
tick();
