document.querySelector("form[data-continue]")?.submit();

document.addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (modified || event.target.closest("input, textarea, select")) return;
  [...document.querySelectorAll("a[data-key][href]")]
    .find((link) => link.dataset.key === event.key)
    ?.click();
});
