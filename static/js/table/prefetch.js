// @ts-check
// Fills the browser's cache for prefetch.html. Safari ignores <link rel="prefetch">.
async function prefetch() {
  const list = document.getElementById("prefetch")?.dataset.files;
  // A service worker has them all already.
  if (!list || navigator.serviceWorker?.controller) return;
  /** @type {{ files: string[] }} */
  const { files } = await (await fetch(list)).json();
  // A reply whose body nobody reads may never be stored.
  await Promise.all(files.map(async (address) => (await fetch(address)).blob()));
}

// The page's own files come first.
addEventListener("load", () => prefetch().catch(() => {}));
