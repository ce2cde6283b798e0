// Refuses too large a file before it is sent, and keeps the preview in step with the answers.
import { morph } from "./morph.js";

const chooser = document.querySelector("input[type=file]");
chooser?.addEventListener("change", () => {
  const tooLarge = chooser.files[0]?.size > Number(chooser.dataset.mostBytes);
  chooser.setCustomValidity(tooLarge ? chooser.dataset.tooLarge : "");
  if (tooLarge) chooser.reportValidity();
});

const form = document.getElementById("preview");
let latest;
form?.addEventListener("change", async () => {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  form.setAttribute("aria-busy", "true");
  try {
    const reply = await fetch(location.href, { method: "POST", body: new FormData(form), signal });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const fresh = page.getElementById("preview");
    if (fresh) morph(form, fresh);
    else form.submit();
  } catch {
    // With no connection, the preview stays dimmed until the next answer.
  }
});
