// @ts-check
// Moves on to a rematch that starts while the display is open, and back if it was started by mistake.
// One that had started already is only offered, so that an old session can still be shown.
const page = document.getElementById("revision")?.dataset ?? {};
const rematch = () => document.getElementById("rematch")?.getAttribute("href");
let onlyOffered = rematch();
/** @type {{ address: string, poll?: string, revision?: string, rematch: string } | null} */
let earlier = null;

/**
 * Loading the page would leave full screen. The next poll fetches the new address instead.
 * @param {string} address
 */
function show(address) {
  history.replaceState(null, "", address);
  page.revision = "-1";
}

/** @param {NonNullable<typeof earlier>} session */
async function isPlayedOn(session) {
  const poll = await fetch(`${session.poll}?revision=${session.revision}`, { cache: "no-store" });
  if (poll.status !== 200) return false;
  const { revision, finished } = await (await fetch(`/api/v1/sessions/${session.address.split("/")[2]}`)).json();
  session.revision = revision;
  return finished === false;
}

document.addEventListener("live:updated", () => {
  const address = rematch();
  if (!address || address === onlyOffered) return;
  earlier = { address: location.pathname, poll: page.poll, revision: page.revision, rematch: address };
  show(address);
});

document.addEventListener("live:polled", async () => {
  const session = earlier;
  if (!session || page.poll === session.poll) return;
  const hasEnded = document.getElementById("signal")?.dataset.state === "ended";
  const isEmpty = !document.querySelector(".last-deal p");
  if (!hasEnded && !(isEmpty && (await isPlayedOn(session).catch(() => false)))) return;
  [earlier, onlyOffered, page.poll] = [null, session.rematch, session.poll];
  show(session.address);
});

// This makes it a module for tsc too, so that its names are its own.
export {};
