// @ts-check
// Fills the browser's cache for prefetch.html. Safari ignores <link rel="prefetch">.
function prefetch() {
  for (const address of document.getElementById("prefetch")?.dataset.files?.split(" ") ?? []) {
    // A reply whose body nobody reads may never be stored.
    fetch(address).then((reply) => reply.blob()).catch(() => {});
  }
}

// The page's own files come first.
if (document.readyState === "complete") prefetch();
else addEventListener("load", prefetch);
