// The sheet, for viewers and scorers alike.
import { isLive, refresh } from "../live.js";

const TOAST_TIME = 15_000;

const toast = document.getElementById("toast");
const peek = document.getElementById("peek");
let toastTimer;

export function showToast(html) {
  toast.innerHTML = html;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.matches(":focus-within") || showToast(""), TOAST_TIME);
}

const showUnreachable = () => showToast(document.getElementById("unreachable").innerHTML);

function setQuery(search) {
  history.replaceState(history.state, "", location.pathname + search + location.hash);
}

// Undo is offered once, not again after a reload.
const offersUndo = new URLSearchParams(location.search).has("undo");
showToast(offersUndo ? toast.innerHTML : "");
if (offersUndo) setQuery("");

document.addEventListener("click", (event) => {
  const { target } = event;
  for (const popup of document.querySelectorAll(".menu[open], .passing[open]")) {
    const stays = target.closest("[data-awake]") || popup.firstElementChild.contains(target);
    if (!stays) popup.open = false;
  }
  if (target === peek && event.offsetY < 0) peek.close();
  const link = target.closest("#rows a, #older");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link.id === "older") {
    setQuery(link.search);
    refresh().catch(showUnreachable);
  } else {
    const handler = (_, { xhr }) => {
      if (xhr.status !== 200) return showUnreachable();
      htmx.swap("#peeked", xhr.responseText, { swapStyle: "innerHTML" });
      peek.showModal();
    };
    htmx.ajax("GET", link.href, { source: link, handler }).catch(showUnreachable);
  }
});

// With no connection, leaving for the browser's error page would lose the sheet.
addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post" || isLive()) return;
  event.preventDefault();
  peek.close();
  showUnreachable();
});

if (isSecureContext) {
  import("../awake.js");
  import("../install.js");
}
