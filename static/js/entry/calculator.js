import { form, on, read } from "./fields.js";
import { fill, showRefusal, start } from "./form.js";

const served = document.getElementById("verdict").innerHTML;
await start();
fill();
showRefusal(served);
on("entry:changed", () => history.replaceState(null, "", `?${read()}`));
form.addEventListener("submit", (event) => event.preventDefault());
