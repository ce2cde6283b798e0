// @ts-check
// Loads what a scoring sheet's form can work without, once it no longer shares a slow link with it.
const RETRY_AFTER = 3000;

/**
 * The signal may go just as the form is ready, and the sheet would then never be live.
 * @param {string} address
 * @param {string} type
 */
function load(address, type, failures = 0) {
  // A browser remembers that a module failed, and does not ask for the same address again.
  const src = failures ? `${address}?try=${failures}` : address;
  const script = Object.assign(document.createElement("script"), { src, type });
  script.addEventListener("error", () => {
    script.remove();
    setTimeout(load, RETRY_AFTER, address, type, failures + 1);
  });
  document.head.append(script);
}

// htmx starts only if it arrives before the document has been read, or after it has loaded.
addEventListener("load", () => {
  const { later = "", htmx } = document.getElementById("later")?.dataset ?? {};
  for (const address of later.split(" ")) load(address, "module");
  if (htmx) load(htmx, "");
});
