// The form on a page of its own: correcting a deal, inserting one, or free scores.
import { post } from "../live.js";
import { field, form, on, read, stored } from "./fields.js";
import { fill, isComplete, preview, showRefusal, start } from "./form.js";

const draft = stored(`draft:${location.pathname.split("/deals/")[1]}${location.search}`);
const conflict = document.getElementById("conflict");
const game = await start();
let saving = false;

// A draft outlives a reload, or Back then Forward. Asking for the form again starts afresh.
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") draft.write(null);
fill(draft.read() ? new URLSearchParams(draft.read()) : undefined);
preview();
on("entry:changed", () => draft.write(read().toString()));
on("click", ({ target }) => target.closest("[data-close], [data-drop]") && draft.write(null));
form.dataset.ready = "";

on("submit", async (event) => {
  event.preventDefault();
  const { name, value } = event.submitter;
  if (saving || (name !== "passed" && !isComplete(game))) return;
  const fields = read();
  if (name) fields.set(name, value);
  // A row of free scores takes no turn, so it cannot be the deal that someone else just saved.
  if (field("free").value && !field("version").value) fields.delete("number");
  // After a lost reply, a second Save may carry a correction.
  field("amended").value = "1";
  draft.write(read().toString());

  saving = true;
  const reply = await post(form.action, fields);
  saving = false;
  conflict.replaceChildren();
  if (reply.status === 200) {
    draft.write(null);
    location.replace(reply.location);
  } else if (reply.status === 422) {
    showRefusal(reply.html);
  } else {
    const unreachable = document.getElementById("unreachable").innerHTML;
    conflict.innerHTML = reply.status === 409 ? reply.html : unreachable;
    scrollTo(0, 0);
  }
});
