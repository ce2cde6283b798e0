// A `data-awake` button keeps the screen on. Browsers allow it only over HTTPS or on localhost.
const button = document.querySelector("[data-awake]");
const isWanted = () => sessionStorage.awake === "true";
let lock;

async function apply() {
  if (!isWanted()) await lock?.release();
  else if (!document.hidden && lock?.released !== false) {
    lock = await navigator.wakeLock.request("screen").catch(() => null);
  }
  button.setAttribute("aria-pressed", lock?.released === false);
}

if (button && navigator.wakeLock) {
  button.hidden = false;
  // WebKit grants the lock only during a tap, and wants a new tap in each document.
  document.addEventListener("click", ({ target }) => {
    if (button.contains(target)) sessionStorage.awake = lock?.released !== false;
    apply();
  });
  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", apply);
  apply();
}
