// Offers the phone's share sheet for the recap picture, where the browser can share files.
const button = document.getElementById("share-picture");
const link = document.getElementById("download");

async function offerSharing() {
  // Fetched beforehand, since Safari only shares straight after a tap.
  const reply = await fetch(link.href);
  const files = [new File([await reply.blob()], link.download, { type: "image/png" })];
  if (!reply.ok || !navigator.canShare({ files })) return;
  button.hidden = false;
  link.classList.remove("primary");
  button.addEventListener("click", () =>
    navigator.share({ files }).catch((error) => error.name === "AbortError" || link.click()),
  );
}

// With no signal, the download link is still there.
if (button && navigator.canShare) offerSharing().catch(() => {});
