// Counts the ticked players, and ticks everyone at once.
const form = document.getElementById("new-tournament");
const boxes = [...form.querySelectorAll('[name="ticked"]')];
const count = document.getElementById("ticked-count");
const tickAll = document.getElementById("tick-all");

function showCount() {
  const ticked = boxes.filter((box) => box.checked).length;
  count.textContent = ticked ? `(${count.dataset.text} ${ticked})` : "";
}

if (tickAll) {
  tickAll.hidden = false;
  tickAll.addEventListener("click", () => {
    const checked = boxes.some((box) => !box.checked);
    for (const box of boxes) box.checked = checked;
    showCount();
  });
}
form.addEventListener("change", showCount);
showCount();
