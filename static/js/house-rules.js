// The signs of house rules. The form works without this: the server also reads a typed sign.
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
