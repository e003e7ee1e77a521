const filters = document.getElementById("filters");
const sorted = document.getElementById("sorted");
const rows = new Map([...document.querySelectorAll("[data-finding]")].map((it) => [it.dataset.finding, it]));
const cards = [...document.querySelectorAll("article")].map((node) => ({
  node,
  home: node.parentNode,
  text: node.textContent.toLowerCase(),
  ...node.dataset,
}));
const keys = {
  grade: (card) => ["proven", "certain", "review"].indexOf(card.grade),
  symptom: (card) => card.symptom,
  feature: (card) => card.features,
  regression: (card) => card.regression !== "yes",
  size: (card) => Number(card.lines),
  hits: (card) => -card.hits,
};
let currentOrder = "";

function applyOrder(order) {
  if (order === currentOrder) return;
  currentOrder = order;
  const key = keys[order];
  const compare = (one, other) => (key(one) > key(other)) - (key(one) < key(other));
  for (const card of key ? [...cards].sort(compare) : cards) {
    (key ? sorted : card.home).append(card.node);
  }
}

function applyFilters() {
  const { feature, order, text, shown } = filters.elements;
  const words = text.value.toLowerCase().split(/\s+/);
  const wanted = ["grade", "symptom", "status", "regression"].map((name) => [name, filters.elements[name].value]);
  applyOrder(order.value);
  for (const card of cards) {
    card.node.hidden = !(
      wanted.every(([name, value]) => ["", card[name]].includes(value)) &&
      ["", ...card.features.split(" ")].includes(feature.value) &&
      words.every((word) => card.text.includes(word))
    );
    rows.get(card.node.id)?.toggleAttribute("hidden", card.node.hidden);
  }
  for (const holder of document.querySelectorAll(".holder")) {
    holder.hidden = !holder.querySelector("article:not([hidden])");
  }
  shown.value = `${cards.filter((card) => !card.node.hidden).length} of ${cards.length} shown`;
}

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.report) return;
  const copied = navigator.clipboard?.writeText(target.dataset.report) ?? Promise.reject();
  target.textContent = await copied.then(() => "Copied", () => "The browser does not allow copying");
});
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
// By then the browser has restored the fields of a page that was reloaded.
window.addEventListener("pageshow", applyFilters);
