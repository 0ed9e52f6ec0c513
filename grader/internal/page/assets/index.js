"use strict";
{ // a block, so that these names are not those of the app's own script

// A heading sorts the grid by its column, and again the other way. Cells with
// no value, pending or absent, go last either way; ties keep the order of names.
const grid = document.getElementById("grid");
const headings = [...document.querySelectorAll("#grid .columns th")];
const rows = [...document.querySelectorAll("#grid tbody tr")];
headings.forEach((heading, column) => {
  heading.querySelector("button").addEventListener("click", () => {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    const value = (row) => parseFloat(row.cells[column]?.dataset.value);
    const compare = (a, b) => isNaN(a) - isNaN(b) || sign * (a - b) || 0;
    grid.tBodies[0].append(...[...rows].sort((a, b) => compare(value(a), value(b))));
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  });
});

// A link unfolds what it leads to.
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  const fold = target?.closest("details");
  if (fold && !fold.open) {
    fold.open = true;
    target.scrollIntoView();
  }
}
addEventListener("click", (event) => {
  const hash = event.target.closest("a[href^='#']")?.hash;
  const fold = hash && document.getElementById(hash.slice(1))?.closest("details");
  if (fold) fold.open = true;
});
addEventListener("hashchange", () => reveal(location.hash));
reveal(location.hash);
}
