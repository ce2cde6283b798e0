// @ts-check
// Moves the wall on by a screenful every few seconds, and starts again after the last.
const SECONDS_ON_A_PAGE = 12;
const wall = /** @type {HTMLElement} */ (document.getElementById("wall"));

function turnPage() {
  const { top, bottom } = wall.getBoundingClientRect();
  const parts = [...wall.querySelectorAll(".ranking tbody tr, .wall-tables li, .wall-message")];
  const hidden = parts.find((part) => part.getBoundingClientRect().bottom > bottom + 2);
  if (!hidden) {
    wall.scrollTo(0, 0);
    return;
  }
  // A pane is shown from its top if it can be. The page's heading stays in sight above it.
  const heading = hidden.closest(".wall-page")?.querySelector("h2")?.offsetHeight ?? 0;
  const distances = [hidden.closest(".pane") ?? hidden, hidden].map(
    (part) => part.getBoundingClientRect().top - top - heading,
  );
  wall.scrollBy(0, distances.find((distance) => distance > 2) ?? wall.clientHeight);
}

let timer = setInterval(turnPage, SECONDS_ON_A_PAGE * 1000);

// Someone who is scrolling by hand gets the full time to read.
function startAgain() {
  clearInterval(timer);
  timer = setInterval(turnPage, SECONDS_ON_A_PAGE * 1000);
}

for (const event of ["pointerdown", "wheel", "keydown"]) {
  wall.addEventListener(event, startAgain, { passive: true });
}
