// Copy and Send for shared_link.html. Plain HTTP has neither the clipboard nor the share sheet.
import { copy } from "../web/copying.js";

document.documentElement.classList.add("can-copy");
document.documentElement.classList.toggle("can-send", "share" in navigator);

document.addEventListener("click", async ({ target }) => {
  const link = target.closest(".shared-link");
  const address = link?.querySelector(".address");
  if (target.closest("[data-copy]")) {
    const status = link.querySelector("[role=status]");
    status.textContent = status.dataset[(await copy(address)) ? "copiedText" : "selectedText"];
  } else if (target.closest("[data-send]")) {
    // Closing the share sheet rejects the promise.
    navigator.share({ title: link.dataset.title, url: address.textContent }).catch(() => {});
  }
});

// A second tap on Replace would go to the link that the first one has just ended.
document.addEventListener("submit", ({ target, submitter }) => {
  if (target.matches("[data-once]") && submitter) submitter.disabled = true;
});
