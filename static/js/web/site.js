// On every page: sends what waits on this phone, and installs the service worker.
const RETRY_EVERY = 5000;

function hasWaiting() {
  try {
    return Object.keys(localStorage).some((key) => key.endsWith(":waiting"));
  } catch {
    return false;
  }
}

async function send() {
  if (hasWaiting() && !document.hidden) (await import("../table/queue/sender.js")).sendAll();
}

send();
setInterval(send, RETRY_EVERY);
addEventListener("online", send);
const mayBeBehind = hasWaiting() || navigator.serviceWorker?.controller;
if (mayBeBehind && document.getElementById("waiting-sessions")) import("../home/home-list.js");

// There is one only over HTTPS or on localhost.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
navigator.serviceWorker?.ready.then(({ active }) => {
  active.postMessage({ path: location.pathname, language: document.documentElement.lang });
});
