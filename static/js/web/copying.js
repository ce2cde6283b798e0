// @ts-check

/**
 * Copies the text of a visible element. Plain HTTP has no clipboard API, so there it is selected first.
 * @param {Element} element
 * @returns {Promise<boolean>} Whether it was copied, and not only selected.
 */
export async function copy(element) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return document.execCommand("copy");
  }
}
