// Over HTTPS or on localhost, hands pages to the service worker to keep for when there is no network.
const workers = navigator.serviceWorker;

// Without `html`, the worker fetches the page itself if it has no copy.
async function keepPage(html) {
  (await workers?.ready)?.active.postMessage({ path: location.pathname, html });
}

workers?.register("/service-worker.js").then(() => keepPage(), () => {});
document.addEventListener("live:updated", ({ detail }) => keepPage(detail.html));
