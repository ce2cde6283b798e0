// @ts-check
// All that a scoring sheet runs. scorekeeper/bundle.py serves this file with every module that it reaches.
import "./scorer.js";
import "../../web/large-type.js";
import "../../web/site.js";

// A sheet that was started with no network has no server to ask.
const htmxAddress = document.getElementById("page-script")?.dataset.htmx;
if (htmxAddress) {
  import("../../web/live.js");
  // The form works without htmx, which would take its share of a slow link.
  const addHtmx = () => document.head.append(Object.assign(document.createElement("script"), { src: htmxAddress }));
  if (document.readyState === "complete") addHtmx();
  else addEventListener("load", addHtmx);
}
