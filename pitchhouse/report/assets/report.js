// A chart is drawn as it nears the screen, so that a long page opens at once.
const nearScreen = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    nearScreen.unobserve(target);
    const { data, layout } = JSON.parse(target.nextElementSibling.textContent);
    Plotly.newPlot(target, data, layout, { displayModeBar: false, responsive: true });
  }
}, { rootMargin: "200px" });
document.querySelectorAll(".chart").forEach((chart) => nearScreen.observe(chart));

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

for (const input of document.querySelectorAll("input[data-table]")) {
  input.addEventListener("input", () => {
    const words = plain(input.value).split(/\s+/);
    for (const row of document.getElementById(input.dataset.table).tBodies[0].rows) {
      const text = plain(`${row.textContent} ${row.dataset.search ?? ""}`);
      row.hidden = !words.every((word) => text.includes(word));
    }
  });
}

for (const heading of document.querySelectorAll("th")) {
  heading.addEventListener("click", () => {
    const body = heading.closest("table").tBodies[0];
    const cell = (row) => row.cells[heading.cellIndex].textContent.trim();
    const isNumeric = [...body.rows].every((row) => /^([+-]?\d+(\.\d+)?( to .*)?)?$/.test(cell(row)));
    const was = heading.ariaSort;
    const sign = was === "ascending" || (!was && isNumeric) ? -1 : 1;
    for (const other of heading.parentElement.cells) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const compare = (a, b) =>
      isNumeric ? parseFloat(a) - parseFloat(b) : a.localeCompare(b, "en", { numeric: true });
    // Empty cells go last in either direction.
    body.append(...[...body.rows].sort((a, b) => !cell(a) - !cell(b) || sign * compare(cell(a), cell(b))));
  });
}
