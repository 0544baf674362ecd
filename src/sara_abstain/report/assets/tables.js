// Sorting and unfolding tables, and enlarging plots.

// Numbers go largest first, names from A, and empty cells last. Ties keep their order.
function sortBy(heading) {
  const table = heading.closest("table");
  const isText = heading.classList.contains("text");
  const descending = heading.ariaSort ? heading.ariaSort === "ascending" : !isText;
  const keyOf = (row) => {
    const cell = row.cells[heading.cellIndex];
    return (isText ? cell.textContent : cell.dataset.value) || null;
  };
  const rows = [...table.tBodies[0].rows].sort((one, other) => {
    const [a, b] = [keyOf(one), keyOf(other)];
    if (a === null || b === null) return (a === null) - (b === null);
    return (isText ? a.localeCompare(b, "en", { numeric: true }) : a - b) * (descending ? -1 : 1);
  });
  table.tBodies[0].append(...rows);
  for (const cell of heading.parentElement.cells) cell.ariaSort = null;
  heading.ariaSort = descending ? "descending" : "ascending";
}

for (const button of document.querySelectorAll("thead button")) button.onclick = () => sortBy(button.parentElement);
for (const button of document.querySelectorAll(".unfold")) {
  button.onclick = () => {
    button.previousElementSibling.querySelector("table").classList.remove("folded");
    button.remove();
  };
}
for (const image of document.images) image.onclick = () => image.classList.toggle("enlarged");
window.onbeforeprint = () => document.querySelectorAll("details").forEach((one) => (one.open = true));
