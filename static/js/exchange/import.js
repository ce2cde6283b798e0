// Refuses too large a file before it is sent, and keeps the preview in step with the answers.
import { morph } from "../web/morph.js";

const chooser = document.querySelector("input[type=file]");
chooser?.addEventListener("change", () => {
  const [file] = chooser.files;
  const { mostBytes, mostExportBytes } = chooser.dataset;
  const tooLarge = file?.size > Number(/\.json$/i.test(file?.name) ? mostExportBytes : mostBytes);
  chooser.setCustomValidity(tooLarge ? chooser.dataset.tooLarge : "");
  if (tooLarge) chooser.reportValidity();
});

const form = document.getElementById("preview");
let latest;

async function redraw(button) {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  const body = new FormData(form);
  if (button?.name) body.append(button.name, button.value);
  form.setAttribute("aria-busy", "true");
  try {
    const reply = await fetch(location.href, { method: "POST", body, signal });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const fresh = page.getElementById("preview");
    if (!fresh) return form.submit();
    morph(form, fresh);
    for (const radio of form.querySelectorAll("[type=radio]")) radio.checked = radio.defaultChecked;
  } catch {
    if (signal.aborted) return;
    const notice = document.getElementById("no-reply");
    notice.hidden = false;
    notice.scrollIntoView({ block: "nearest" });
  }
}

form?.addEventListener("change", ({ target }) => {
  // Picking a row or a column only shows the roles, and a date is typed a digit at a time.
  if (target.name !== "place" && target.validity.valid) redraw();
});
form?.addEventListener("submit", (event) => {
  if (event.submitter?.name === "confirm") return;
  event.preventDefault();
  redraw(event.submitter);
});
