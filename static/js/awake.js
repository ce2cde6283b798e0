// A `data-awake` button keeps the screen on. Browsers allow it only over HTTPS or on localhost.
const button = document.querySelector("[data-awake]");
let lock;

async function apply() {
  const wanted = sessionStorage.awake === "true";
  await lock?.release();
  lock = wanted && !document.hidden ? await navigator.wakeLock.request().catch(() => null) : null;
  button.setAttribute("aria-pressed", Boolean(lock));
}

if (button && navigator.wakeLock) {
  button.hidden = false;
  button.addEventListener("click", () => {
    sessionStorage.awake = !lock;
    apply();
  });
  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", apply);
  apply();
}
