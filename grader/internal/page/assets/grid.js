// A heading sorts the grid by its column, and again the other way. Cells with
// no value, pending or absent, go last either way; ties keep the order of names.
// The tab remembers the sort, so that it is still there on the way back from a student.
{
  const grid = document.getElementById("grid");
  const headings = [...document.querySelectorAll("#grid .columns th")];
  const rows = [...document.querySelectorAll("#grid tbody tr")];
  const key = "bareme sort " + location.pathname;

  const sort = (heading, order) => {
    const sign = order === "ascending" ? 1 : -1, column = headings.indexOf(heading);
    const value = (row) => parseFloat(row.cells[column]?.dataset.value);
    const compare = (a, b) => isNaN(a) - isNaN(b) || sign * (a - b) || 0;
    grid.tBodies[0].append(...[...rows].sort((a, b) => compare(value(a), value(b))));
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", order);
  };

  for (const heading of headings) {
    heading.querySelector("button").addEventListener("click", () => {
      const order = heading.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending";
      sort(heading, order);
      try {
        sessionStorage.setItem(key, JSON.stringify({ column: heading.dataset.key, order }));
      } catch { /* a browser may refuse to store anything */ }
    });
  }
  try {
    const kept = JSON.parse(sessionStorage.getItem(key));
    const heading = headings.find((h) => h.dataset.key === kept?.column);
    if (heading) sort(heading, kept.order);
  } catch { /* the same */ }

  grid?.style.setProperty("--columns", headings.length); // by which it shrinks to fit a sheet
}
