// @ts-check
// Loads what a scoring sheet's form can work without, once it no longer shares a slow link with it.
function loadTheRest() {
  const { later = "", htmx } = document.getElementById("later")?.dataset ?? {};
  for (const address of later.split(" ")) import(address);
  if (htmx) document.head.append(Object.assign(document.createElement("script"), { src: htmx }));
}

// htmx starts only if it arrives before the document has been read, or after it has loaded.
addEventListener("load", loadTheRest);
