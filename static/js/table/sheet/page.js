// @ts-check
// Starts a scoring sheet. What its form can work without comes later, so as not to share a slow link with it.
import "./scorer.js";

function loadTheRest() {
  const { later = "", htmx } = document.getElementById("page-script")?.dataset ?? {};
  for (const address of later.split(" ")) import(address);
  if (htmx) document.head.append(Object.assign(document.createElement("script"), { src: htmx }));
}

// htmx starts only if it arrives before the document has been read, or after it has loaded.
addEventListener("load", loadTheRest);
