// What the report gains from a script: search, folding, and unfolding what a link leads to. It reads well without.

const tools = /** @type {HTMLElement} */ (document.querySelector(".tools"));
const field = /** @type {HTMLInputElement} */ (tools.querySelector("input"));
const tally = /** @type {HTMLOutputElement} */ (tools.querySelector("output"));
const foldButton = /** @type {HTMLButtonElement} */ (tools.querySelector("button"));
const scenarios = /** @type {HTMLDetailsElement[]} */ ([...document.querySelectorAll(".scenario")]);

/** @type {Map<Element, string>} */
const searchable = new Map();

/** @param {Element} scenario */
function textOf(scenario) {
  let text = searchable.get(scenario);
  if (text === undefined) {
    const parts = scenario.querySelectorAll("h3, .facts > *, .tags > *, .headline, .message, .what > *");
    text = [scenario.closest("section")?.id, ...[...parts].map((part) => part.textContent)].join("\n").toLowerCase();
    searchable.set(scenario, text);
  }
  return text;
}

function search() {
  const words = field.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const scenario of scenarios) scenario.hidden = !words.every((word) => textOf(scenario).includes(word));
  for (const section of document.querySelectorAll("main > section:is(.outcome, .overview)")) {
    section.toggleAttribute("hidden", words.length > 0 && !section.querySelector(".scenario:not([hidden])"));
  }
  tally.value = words.length > 0 ? `${shown().length} of ${scenarios.length}` : "";
  nameFoldButton();
}

function shown() {
  return scenarios.filter((scenario) => !scenario.hidden);
}

function anyUnfolded() {
  return scenarios.some((scenario) => scenario.open && !scenario.hidden);
}

function nameFoldButton() {
  const name = anyUnfolded() ? "Fold all" : "Unfold all";
  if (foldButton.textContent !== name) foldButton.textContent = name;
}

/** @param {string} hash */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target?.hidden) {
    field.value = "";
    search();
  }
  if (target instanceof HTMLDetailsElement) target.open = true;
}

field.addEventListener("input", search);
foldButton.addEventListener("click", () => {
  const open = !anyUnfolded();
  for (const scenario of shown()) scenario.open = open;
});
for (const scenario of scenarios) scenario.addEventListener("toggle", nameFoldButton);
document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement) reveal(target.hash);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== field && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    field.focus();
  }
});
addEventListener("hashchange", () => reveal(location.hash));

tools.hidden = false;
reveal(location.hash);
nameFoldButton();
