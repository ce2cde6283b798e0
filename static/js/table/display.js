// Moves on to a rematch that starts while the display is open. One that had started already is
// only offered, so that an old session can still be shown.
const rematch = () => document.getElementById("rematch")?.href;
const startedAlready = rematch();

document.addEventListener("live:updated", () => {
  if (!rematch() || rematch() === startedAlready) return;
  // Loading the page would leave full screen. The next poll fetches the new address instead.
  history.replaceState(null, "", rematch());
  document.getElementById("revision").dataset.revision = 0;
});
