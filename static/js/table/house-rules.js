// Signs and presets. The form works without this: the server also reads a typed sign.
const signs = document.querySelectorAll(".sign input");

for (const sign of signs) {
  const digits = sign.parentElement.nextElementSibling;
  digits.addEventListener("input", () => {
    const typed = digits.value.match(/^\s*([-+−–])(.*)/);
    if (!typed) return;
    sign.checked = typed[1] !== "+";
    digits.value = typed[2];
  });
}

const reverse = document.getElementById("reverse-signs");
if (reverse) {
  reverse.parentElement.hidden = false;
  reverse.addEventListener("click", () => {
    // The same game, counted the other way up: whoever was winning still is.
    for (const box of [...signs, reverse.form.elements.lowest_wins]) box.checked = !box.checked;
  });
}

// A preset, or another number of players, loads the form afresh. Ask before that loses anything.
const question = document.getElementById("discard");

function hasUnsavedValues() {
  const isChanged = (field) =>
    field.type === "text"
      ? field.value !== field.defaultValue
      : field.checked !== field.defaultChecked;
  const fields = question.closest("form").querySelectorAll("input");
  return "unsaved" in question.dataset || [...fields].some(isChanged);
}

if (question) {
  for (const link of document.querySelectorAll("a.chip")) {
    link.addEventListener("click", (event) => {
      if (!hasUnsavedValues()) return;
      event.preventDefault();
      question.querySelector("a").href = link.href;
      question.hidden = false;
      question.focus();
    });
  }
  question.querySelector("button").addEventListener("click", () => (question.hidden = true));
}
