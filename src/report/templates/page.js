const filters = document.getElementById("filters");
const cards = [...document.querySelectorAll("article")];

function applyFilters() {
  const { grade, symptom, status, text, shown } = filters.elements;
  const words = text.value.toLowerCase().split(/\s+/);
  for (const card of cards) {
    const content = card.textContent.toLowerCase();
    card.hidden = !(
      ["", card.dataset.grade].includes(grade.value) &&
      ["", card.dataset.symptom].includes(symptom.value) &&
      ["", card.dataset.status].includes(status.value) &&
      words.every((word) => content.includes(word))
    );
    document.querySelector(`[data-finding="${card.id}"]`).hidden = card.hidden;
  }
  for (const holder of document.querySelectorAll(".holder")) {
    holder.hidden = !holder.querySelector("article:not([hidden])");
  }
  shown.value = `${cards.filter((card) => !card.hidden).length} of ${cards.length} shown`;
}

filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
// By then the browser has restored the fields of a page that was reloaded.
window.addEventListener("pageshow", applyFilters);
