// Moves the wall on by a screenful every few seconds, and starts again after the last.
const SECONDS_ON_A_PAGE = 12;
const wall = document.getElementById("wall");

function turnPage() {
  const atEnd = wall.scrollTop + wall.clientHeight >= wall.scrollHeight - 2;
  const nextPage = [...wall.children].find((page) => page.offsetTop > wall.scrollTop + 2);
  const nextTop = Math.min(nextPage?.offsetTop ?? Infinity, wall.scrollTop + wall.clientHeight);
  wall.scrollTo(0, atEnd ? 0 : nextTop);
}

let timer = setInterval(turnPage, SECONDS_ON_A_PAGE * 1000);

// Someone who is scrolling by hand gets the full time to read.
for (const event of ["pointerdown", "wheel", "keydown"]) {
  wall.addEventListener(event, () => {
    clearInterval(timer);
    timer = setInterval(turnPage, SECONDS_ON_A_PAGE * 1000);
  }, { passive: true });
}
