// @ts-check
// For copy_text.html: every tap copies the text as it now stands.
import { copy } from "./copying.js";

document.addEventListener("click", async (event) => {
  const fold = event.target instanceof Element && event.target.closest(".copy-text > summary")?.parentElement;
  if (!fold) return;
  const [status, text] = [fold.querySelector("p"), fold.querySelector("pre")];
  if (!status || !text) return;
  event.preventDefault();
  // Hidden text cannot be selected.
  fold.setAttribute("open", "");
  status.textContent = status.dataset[(await copy(text)) ? "copied" : "selected"] ?? "";
  status.scrollIntoView({ block: "nearest" });
});
