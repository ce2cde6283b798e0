// Switches at once, without leaving the page, and so with no network too.
const form = document.getElementById("large-type");
const button = form.elements.large;

function show(large) {
  document.documentElement.classList.toggle("large-type", large);
  button.setAttribute("aria-pressed", large);
}

// A page kept for when there is no network may be older than the choice.
show(document.cookie.includes("large_type=1"));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const large = button.getAttribute("aria-pressed") === "true" ? 0 : 1;
  show(Boolean(large));
  document.cookie = `large_type=${large}; path=/; max-age=34560000; samesite=lax`;
  const body = new URLSearchParams([...new FormData(form), ["large", large]]);
  fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(() => {});
});
