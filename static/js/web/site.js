// On every page: sends what waits on this phone, and installs the service worker.
const RETRY_EVERY = 5000;

// The keys are those of table/queue/queue.js, which most pages have no need to load, and of release 1.1.
function holds(pattern) {
  try {
    return Object.keys(localStorage).some((key) => pattern.test(key));
  } catch {
    return false;
  }
}

const hasWaiting = () => holds(/:(change:|notice:|start$|waiting$)/);

async function send() {
  if (hasWaiting() && !document.hidden) (await import("./waiting.js").catch(() => null))?.sendAndTell();
}

send();
setInterval(send, RETRY_EVERY);
addEventListener("online", send);
const mayBeBehind = hasWaiting() || navigator.serviceWorker?.controller;
if (mayBeBehind && document.getElementById("waiting-sessions")) import("../home/home-list.js");
const [, secret] = location.pathname.match(/^\/s\/([\w-]+)\/history/) ?? [];
if (secret && holds(/:deal:/)) import("./waiting.js").then((waiting) => waiting.forgetCorrections(secret));

// There is one only over HTTPS or on localhost.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
navigator.serviceWorker?.ready.then(({ active }) => {
  active.postMessage({ path: location.pathname, language: document.documentElement.lang });
});
