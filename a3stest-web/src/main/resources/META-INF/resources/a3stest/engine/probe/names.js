// Accessible names, by the accname algorithm and HTML-AAM's rules for native elements.

import { perLook, styleOf } from "./cache.js";
import { generatedText } from "./generated.js";
import { labellersOf, labelsOf } from "./labels.js";
import { isPasswordField } from "./passwords.js";
import { holdsMarked, isMarked, REDACTED } from "./redacted.js";
import { roleOf, setOf } from "./roles.js";
import { normalize } from "./strings.js";
import { childrenOf, treeOf } from "./tree.js";
import { ariaHiderOf, isFoldedAway, isRendered } from "./visibility.js";

/**
 * @typedef {object} Walk
 * @property {Element | null} root the element being named; null inside `aria-labelledby`
 * @property {Set<Element>} visited
 * @property {boolean} withHidden whether the walk began at a hidden element, so that hidden content counts
 */

export const NAMED_BY_CONTENT = setOf(`
  button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox menuitemradio option radio row
  rowheader switch tab term tooltip treeitem doc-backlink doc-biblioref doc-glossref doc-noteref`);

const RANGE_ROLES = setOf("meter progressbar scrollbar slider spinbutton");
const NEVER_TEXT = setOf("noscript script style template");
const SET_APART = setOf("br img input select svg textarea");
const PLAIN_WRAPPERS = setOf("a b div em h1 h2 h3 h4 h5 h6 i label p small span strong td th");

/** @type {Record<string, string>} */
const CAPTION_TAGS = { fieldset: "legend", svg: "title", table: "caption" };

/** @type {Record<string, string>} */
const DEFAULT_BUTTON_LABELS = { button: "", image: "Submit", reset: "Reset", submit: "Submit" };

const BRIEF_READING = 5000;
const ELEMENT_READING = 10;

// A cell's content is read for its own name and again for its row's.
const textBefore = perLook((/** @type {Element} */ element) => generatedText(element, "::before"));
const textAfter = perLook((/** @type {Element} */ element) => generatedText(element, "::after"));

/** How much more content may be read for the present name, in characters. */
let readingLeft = Infinity;

/**
 * What names must have a stand-in for.
 *
 * @typedef {object} Censor
 * @property {(element: Element) => boolean} hides
 * @property {(control: Element) => boolean} hidesValue
 */

/** @type {{censor: Censor, isWhole: boolean} | null} */
let censoring = null;

/**
 * @template T
 * @param {Censor} censor
 * @param {() => T} read names, labels or descriptions
 * @returns {{result: T, isWhole: boolean}} and whether nothing had to be left out
 */
export function censored(censor, read) {
  const present = (censoring = { censor, isWhole: true });
  try {
    return { result: read(), isWhole: present.isWhole };
  } finally {
    censoring = null;
  }
}

function leftOut() {
  if (censoring) censoring.isWhole = false;
  return REDACTED;
}

/** @type {Censor} */
const MARKS = { hides: isMarked, hidesValue: holdsMarked };

/**
 * @template T
 * @param {() => T} read names or labels
 * @returns {T} them with a stand-in for what the app marks as redacted
 */
export function withoutMarked(read) {
  return censored(MARKS, read).result;
}

/** @param {Element} element */
export function descriptionOf(element) {
  const ids = element.getAttribute("aria-describedby")?.split(/\s+/) ?? [];
  const describers = ids.flatMap((id) => treeOf(element).getElementById(id) ?? []);
  const authored = normalize(textOfReferenced(describers, element)) || element.getAttribute("aria-description");
  if (authored) return normalize(authored);
  const title = normalize(element.getAttribute("title") ?? "");
  return title && title !== nameOf(element) ? title : "";
}

/** @param {Element} element */
export function nameOf(element) {
  return normalize(alternativeOf(element, walkFrom(element)));
}

/** The name as far as the start of the content gives it, for a line that would be cut anyway. It is redacted. */
export const briefNameOf = perLook((/** @type {Element} */ element) => briefly(() => nameOf(element)));

/** What an element would be called if its role took its name from its content. */
export const briefCaptionOf = perLook(
  (/** @type {Element} */ element) =>
    briefNameOf(element) || briefly(() => unlessHidden(element, normalize(contentText(element, walkFrom(element))))),
);

/** @param {() => string} read */
function briefly(read) {
  readingLeft = BRIEF_READING;
  try {
    return withoutMarked(read);
  } finally {
    readingLeft = Infinity;
  }
}

/**
 * @param {Element} element
 * @returns {Walk}
 */
function walkFrom(element) {
  return { root: element, visited: new Set(), withHidden: isUnexposed(element) };
}

/**
 * Each text that labels the element: by `aria-labelledby`, by `aria-label`, and each `<label>`.
 *
 * @param {Element} element
 */
export function labelTextsOf(element) {
  const labels = labelsOf(element);
  if (labels.length === 0 && !hasAriaLabel(element)) return [];
  const texts = labels.map((label) => labelText(label, { root: element, visited: new Set([element]) }));
  return [referencedText(element), element.getAttribute("aria-label") ?? "", ...texts].map(normalize).filter(Boolean);
}

/**
 * Whether the name is sure to differ, judged by the first text inside. It reads no pseudo-elements, which makes it far
 * cheaper than the name.
 *
 * @param {Element} element
 * @param {string} role its role
 * @param {string} name
 */
export function cannotBeNamed(element, role, name) {
  if (!NAMED_BY_CONTENT.has(role) || role === "option") return false;
  if (hasAriaLabel(element) || labelsOf(element).length > 0) return false;
  // Its own text counts whether it shows or not, and reading it whole makes no object for each text node.
  if (!element.firstElementChild && !element.shadowRoot && element.localName !== "slot") {
    return !name.includes(normalize(element.textContent ?? ""));
  }
  for (let holder = element; !holder.shadowRoot;) {
    let child = holder.firstChild;
    while (child && (child instanceof Comment || (child instanceof Text && !child.data.trim()))) {
      child = child.nextSibling;
    }
    if (child instanceof Text) {
      return !name.includes(normalize(child.data)) && holder.checkVisibility({ visibilityProperty: true });
    }
    if (!(child instanceof Element) || !isPlainWrapper(child)) return false;
    holder = child;
  }
  return false;
}

/** @param {Element} element */
function isPlainWrapper(element) {
  return (
    PLAIN_WRAPPERS.has(element.localName) &&
    !element.getAttributeNames().some((name) => name === "role" || name.startsWith("aria-"))
  );
}

/** @param {Element} element */
export function hasAriaLabel(element) {
  return element.hasAttribute("aria-label") || element.hasAttribute("aria-labelledby");
}

/** @param {Element} element */
function isUnexposed(element) {
  return !isRendered(element) || styleOf(element).visibility !== "visible" || ariaHiderOf(element) !== null;
}

/**
 * @param {Element} element
 * @param {Walk} walk
 * @returns {string}
 */
function alternativeOf(element, walk) {
  if (walk.visited.has(element)) return "";
  walk.visited.add(element);
  return unlessHidden(element, ownAlternativeOf(element, walk));
}

/**
 * @param {Element} element
 * @param {string} text what it would give to a name
 */
function unlessHidden(element, text) {
  return censoring && text.trim() && censoring.censor.hides(element) ? leftOut() : text;
}

/**
 * @param {Element} element
 * @param {Walk} walk
 * @returns {string}
 */
function ownAlternativeOf(element, walk) {
  const isRoot = element === walk.root;
  const referenced = walk.root ? referencedText(element) : "";
  if (referenced.trim()) return referenced;

  const role = roleOf(element);
  const value = isRoot ? null : embeddedValue(element, role);
  if (value !== null) return value && censoring?.censor.hidesValue(element) ? leftOut() : value;

  const authored = element.getAttribute("aria-label") ?? "";
  if (authored.trim() && element.localName !== "slot") return isRoot ? authored : ` ${authored} `;

  const native = role === "none" ? "" : nativeText(element, walk);
  if (native.trim()) return native;

  const content = !isRoot || NAMED_BY_CONTENT.has(role) ? contentText(element, walk) : "";
  if (content.trim() || role === "none") return content;
  return element.getAttribute("title")?.trim() || placeholderOf(element) || content;
}

/** @param {Element} element */
function referencedText(element) {
  return textOfReferenced(labellersOf(element), element);
}

/**
 * @param {readonly Element[]} referenced
 * @param {Element} element the one that refers to them
 */
function textOfReferenced(referenced, element) {
  return referenced
    .map((labeller) => {
      const visited = new Set(labeller === element ? [] : [element]);
      return alternativeOf(labeller, { root: null, visited, withHidden: isUnexposed(labeller) });
    })
    .join(" ");
}

/**
 * @param {Element} label
 * @param {Omit<Walk, "withHidden">} walk
 */
function labelText(label, walk) {
  return alternativeOf(label, { ...walk, withHidden: isUnexposed(label) });
}

/**
 * The value of a control that lies inside another element's name; null if it is no such control.
 *
 * @param {Element} element
 * @param {string} role
 */
function embeddedValue(element, role) {
  if (isPasswordField(element)) return "";
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map((it) => it.label).join(" ");
  const native = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement ? element.value : null;
  if (RANGE_ROLES.has(role)) {
    return element.getAttribute("aria-valuetext") ?? element.getAttribute("aria-valuenow") ?? native;
  }
  if (role === "textbox" || role === "searchbox" || role === "combobox") return (native ?? element.textContent) || null;
  if (role === "listbox") {
    return [...element.querySelectorAll("[aria-selected=true]")].map((option) => option.textContent).join(" ");
  }
  return null;
}

/**
 * @param {Element} element
 * @param {Walk} walk
 * @returns {string}
 */
function nativeText(element, walk) {
  const labelled = labelsOf(element)
    .map((label) => labelText(label, walk))
    .join(" ");
  if (labelled.trim()) return labelled;
  if (element instanceof HTMLInputElement) {
    if (!(element.type in DEFAULT_BUTTON_LABELS)) return "";
    const own = element.type === "image" ? element.alt || element.value || element.title : element.value;
    return own || DEFAULT_BUTTON_LABELS[element.type];
  }
  if (element instanceof HTMLImageElement || element instanceof HTMLAreaElement) return element.alt;
  if (element instanceof HTMLOptionElement || element instanceof HTMLOptGroupElement) return element.label;
  if (!Object.hasOwn(CAPTION_TAGS, element.localName)) return "";
  const caption = element.querySelector(`:scope > ${CAPTION_TAGS[element.localName]}`);
  return caption ? labelText(caption, walk) : "";
}

/** @param {Element} element */
function placeholderOf(element) {
  return element.getAttribute("placeholder") ?? element.getAttribute("aria-placeholder");
}

/**
 * @param {Element} element
 * @param {Walk} walk
 * @returns {string}
 */
function contentText(element, walk) {
  const showsText = walk.withHidden || styleOf(element).visibility === "visible";
  let text = "";
  for (const child of childrenOf(element)) {
    if (readingLeft <= 0) break;
    if (!walk.withHidden && isFoldedAway(child, element)) continue;
    if (child instanceof Text && showsText) {
      text += child.data.slice(0, readingLeft);
      readingLeft -= child.length;
    } else if (child instanceof Element) {
      readingLeft -= ELEMENT_READING;
      text += childText(child, walk);
    }
  }
  return showsText ? textBefore(element) + text + textAfter(element) : text;
}

/**
 * @param {Element} child
 * @param {Walk} walk
 */
function childText(child, walk) {
  if (NEVER_TEXT.has(child.localName)) return "";
  const { display, visibility } = styleOf(child);
  if (!walk.withHidden && (display === "none" || ariaHiderOf(child))) return "";
  const text = walk.withHidden || visibility === "visible" ? alternativeOf(child, walk) : contentText(child, walk);
  const flows = (display === "inline" || display === "contents") && !SET_APART.has(child.localName);
  return flows ? text : ` ${text} `;
}
