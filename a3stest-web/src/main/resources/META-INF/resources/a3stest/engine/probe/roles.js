// ARIA roles, explicit and as HTML-AAM maps elements to them.

import { labellersOf } from "./labels.js";
import { closest, parentOf } from "./tree.js";

/** @param {string} words */
export function setOf(words) {
  return new Set(words.trim().split(/\s+/));
}

const ARIA_ROLES = setOf(`
  alert alertdialog application article banner blockquote button caption cell checkbox code columnheader combobox
  comment complementary contentinfo definition deletion dialog document emphasis feed figure form generic grid gridcell
  group heading img insertion link list listbox listitem log main mark marquee math menu menubar menuitem
  menuitemcheckbox menuitemradio meter navigation none note option paragraph progressbar radio radiogroup region row
  rowgroup rowheader scrollbar search searchbox sectionfooter sectionheader separator slider spinbutton status strong
  subscript suggestion superscript switch tab table tablist tabpanel term textbox time timer toolbar tooltip tree
  treegrid treeitem`);

export const CONTROL_ROLES = setOf(`
  button checkbox combobox iframe link listbox menuitem menuitemcheckbox menuitemradio option radio scrollbar searchbox
  slider spinbutton switch tab textbox treeitem`);

const ROLE_SYNONYMS = new Map([
  ["image", "img"],
  ["presentation", "none"],
  ["directory", "list"],
]);

/** @type {Record<string, string>} */
const TAGS_BY_ROLE = {
  article: "article",
  blockquote: "blockquote",
  button: "button",
  caption: "caption",
  code: "code",
  definition: "dd",
  deletion: "del s",
  dialog: "dialog",
  emphasis: "em",
  figure: "figure",
  form: "form",
  group: "address details fieldset hgroup optgroup",
  heading: "h1 h2 h3 h4 h5 h6",
  // ARIA has no role for a frame, but a snapshot must show it and a target must be able to name it.
  iframe: "iframe frame",
  img: "svg",
  insertion: "ins",
  list: "menu ol ul",
  listbox: "datalist",
  main: "main",
  mark: "mark",
  math: "math",
  meter: "meter",
  navigation: "nav",
  option: "option",
  paragraph: "p",
  progressbar: "progress",
  search: "search",
  separator: "hr",
  status: "output",
  strong: "strong",
  subscript: "sub",
  superscript: "sup",
  table: "table",
  term: "dfn dt",
  textbox: "textarea",
  time: "time",
};

/** @type {Record<string, string>} What `contextualRole` may give each role to. */
const SOMETIMES_BY_ROLE = {
  banner: "header",
  button: "input summary",
  cell: "td",
  checkbox: "input",
  columnheader: "th",
  combobox: "input select",
  complementary: "aside",
  contentinfo: "footer",
  gridcell: "td",
  img: "img",
  link: "a area",
  listbox: "select",
  listitem: "li",
  radio: "input",
  region: "section",
  row: "tr",
  rowgroup: "tbody tfoot thead",
  rowheader: "th",
  searchbox: "input",
  sectionfooter: "footer",
  sectionheader: "header",
  slider: "input",
  spinbutton: "input",
  textbox: "input [contenteditable]",
};

const ROLE_BY_TAG = new Map(
  Object.entries(TAGS_BY_ROLE).flatMap(([role, tags]) => tags.split(" ").map((tag) => [tag, role])),
);

/** @type {Record<string, string>} */
const ROLE_BY_INPUT_TYPE = {
  button: "button",
  checkbox: "checkbox",
  file: "button",
  hidden: "none",
  image: "button",
  number: "spinbutton",
  radio: "radio",
  range: "slider",
  reset: "button",
  search: "searchbox",
  submit: "button",
};

const SECTIONS = "article, aside, nav, section, [role=article], [role=complementary], [role=navigation], [role=region]";
const FOCUSABLE = "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, [tabindex]";
const GLOBAL_ARIA = "[aria-label], [aria-labelledby], [aria-describedby], [aria-controls], [aria-live], [aria-owns]";

/**
 * @param {string} role
 * @returns {string} the one spelling that `roleOf` gives
 */
export function canonicalRole(role) {
  return ROLE_SYNONYMS.get(role) ?? role;
}

/** @param {string} role a canonical one */
export function isKnownRole(role) {
  return ARIA_ROLES.has(role) || role === "iframe" || /^(doc|graphics)-[a-z]+$/.test(role);
}

/**
 * @param {Element} element
 * @returns {string} `generic` if it has no other
 */
export function roleOf(element) {
  const explicit = element.getAttribute("role")?.toLowerCase().split(/\s+/).map(canonicalRole).find(isKnownRole);
  if (explicit && !(explicit === "none" && mustStayExposed(element))) return explicit;
  return ROLE_BY_TAG.get(element.localName) ?? contextualRole(element);
}

/**
 * @param {string} role a canonical one
 * @returns {string | null} a selector that matches at least the elements of that role; null if any might have it
 */
export function roleSelector(role) {
  if (role === "generic" || role === "none") return null;
  const tags = `${TAGS_BY_ROLE[role] ?? ""} ${SOMETIMES_BY_ROLE[role] ?? ""}`.match(/\S+/g) ?? [];
  return ["[role]", ...tags].join();
}

/**
 * @param {string} role
 * @returns {(element: Element) => boolean} a test that spares the rows and cells of a large table a look at its role
 */
export function roleTest(role) {
  const skipsRows = !/^(row|generic)$/.test(role);
  const skipsCells = !/^(cell|gridcell|generic)$/.test(role);
  return (element) => {
    const tag = element.localName;
    if ((tag === "td" ? skipsCells : skipsRows && tag === "tr") && !element.hasAttribute("role")) return false;
    return roleOf(element) === role;
  };
}

/** @param {Element} element */
function mustStayExposed(element) {
  return element.matches(FOCUSABLE) || element.matches(GLOBAL_ARIA);
}

/**
 * @param {Element} element
 * @returns {string}
 */
function contextualRole(element) {
  switch (element.localName) {
    case "a":
    case "area":
      return element.hasAttribute("href") ? "link" : "generic";
    case "aside":
      return isUnder(element, SECTIONS) && !hasAuthoredName(element) ? "generic" : "complementary";
    case "footer":
      return isUnder(element, `${SECTIONS}, main, [role=main]`) ? "sectionfooter" : "contentinfo";
    case "header":
      return isUnder(element, `${SECTIONS}, main, [role=main]`) ? "sectionheader" : "banner";
    case "img":
      return element.getAttribute("alt") === "" && !hasAuthoredName(element) ? "none" : "img";
    case "input":
      return inputRole(/** @type {HTMLInputElement} */ (element));
    case "li":
      return element.parentElement && roleOf(element.parentElement) === "none" ? "none" : "listitem";
    case "section":
      return hasAuthoredName(element) ? "region" : "generic";
    case "select":
      return element instanceof HTMLSelectElement && (element.multiple || element.size > 1) ? "listbox" : "combobox";
    case "summary":
      return element.parentElement instanceof HTMLDetailsElement ? "button" : "generic";
    case "tbody":
    case "td":
    case "tfoot":
    case "th":
    case "thead":
    case "tr":
      return tablePartRole(element);
    default:
      return isEditingHost(element) ? "textbox" : "generic";
  }
}

/** @param {HTMLInputElement} input */
function inputRole(input) {
  const role = ROLE_BY_INPUT_TYPE[input.type] ?? "textbox";
  return input.list && (role === "textbox" || role === "searchbox") ? "combobox" : role;
}

/** @param {Element} part */
function tablePartRole(part) {
  const table = part.closest("table");
  const tableRole = table ? roleOf(table) : "none";
  if (tableRole !== "table" && tableRole !== "grid" && tableRole !== "treegrid") return "generic";
  switch (part.localName) {
    case "tr":
      return "row";
    case "td":
      return tableRole === "table" ? "cell" : "gridcell";
    case "th":
      return headsRow(part) ? "rowheader" : "columnheader";
    default:
      return "rowgroup";
  }
}

/** @param {Element} header */
function headsRow(header) {
  const scope = header.getAttribute("scope")?.toLowerCase();
  if (scope) return scope.startsWith("row");
  if (header.parentElement?.parentElement?.localName === "thead") return false;
  return [header.previousElementSibling, header.nextElementSibling].some(
    (cell) => cell?.localName === "td" && cell.hasChildNodes(),
  );
}

/**
 * @param {Element} element
 * @param {string} selector
 */
function isUnder(element, selector) {
  return closest(parentOf(element), (ancestor) => ancestor.matches(selector)) !== null;
}

/** @param {Element} element */
function hasAuthoredName(element) {
  return labellersOf(element).length > 0 || ["aria-label", "title"].some((name) => element.getAttribute(name)?.trim());
}

/**
 * Whether it is the outermost element of an editable region.
 *
 * @param {Element} element
 */
export function isEditingHost(element) {
  return (
    element.hasAttribute("contenteditable") &&
    element instanceof HTMLElement &&
    element.isContentEditable &&
    !element.parentElement?.isContentEditable
  );
}
