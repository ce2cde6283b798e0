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
    for (const sign of signs) sign.checked = !sign.checked;
  });
}
