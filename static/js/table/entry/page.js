// A deal's own page is for browsers that cannot run the sheet's scripts. The others use the sheet.
if (CSS.supports("selector(:has(a))")) location.replace(document.getElementById("entry").dataset.onSheet);
