// What labels a control, and what stands in for one that is not drawn.

import { perLook } from "./cache.js";
import { treeOf } from "./tree.js";
import { isVisible } from "./visibility.js";

// A hyphen marks a custom element, which may take part in forms.
const LABELABLE = /^(button|input|meter|output|progress|select|textarea)$|-/;

// An element's own `labels` searches the whole tree, which is quadratic on a page of many controls.
const labelsByControl = perLook((/** @type {Document | ShadowRoot} */ tree) => {
  /** @type {Map<Element, HTMLLabelElement[]>} */
  const index = new Map();
  for (const label of tree.querySelectorAll("label")) {
    const control = label.control;
    if (control) index.set(control, [...(index.get(control) ?? []), label]);
  }
  return index;
});

/** @param {Element} element */
export function labelsOf(element) {
  return (LABELABLE.test(element.localName) && labelsByControl(treeOf(element)).get(element)) || [];
}

/** A selector that matches at least the document's elements that have a label of any kind. */
export function labelledSelector() {
  const tags = new Set([...labelsByControl(document).keys()].map((it) => CSS.escape(it.localName)));
  return ["[aria-label]", "[aria-labelledby]", ...tags].join();
}

/**
 * The elements that `aria-labelledby` names.
 *
 * @param {Element} element
 * @returns {readonly Element[]}
 */
export function labellersOf(element) {
  const ids = element.getAttribute("aria-labelledby");
  if (ids === null) return [];
  // A script that assigns the elements themselves leaves the attribute empty.
  if (ids === "") return element.ariaLabelledByElements ?? [];
  return ids.split(/\s+/).flatMap((id) => treeOf(element).getElementById(id) ?? []);
}

/**
 * The control of a `<label>`, else the element itself.
 *
 * @param {Element} element
 * @returns {Element}
 */
export function controlOf(element) {
  return (element instanceof HTMLLabelElement && element.control) || element;
}

/** @param {Element} element */
export function isNativeToggle(element) {
  return element instanceof HTMLInputElement && (element.type === "checkbox" || element.type === "radio");
}

/** @param {Element} element */
export function isFileInput(element) {
  return element instanceof HTMLInputElement && element.type === "file";
}

/**
 * What a user sees in place of a control that has no box of its own: the label of a styled-away checkbox, radio button
 * or file input, or the `<select>` of an option.
 *
 * @param {Element} element
 * @returns {Element | undefined}
 */
export function standInFor(element) {
  if (isNativeToggle(element) || isFileInput(element)) return labelsOf(element).find(isVisible);
  const select = element instanceof HTMLOptionElement && !element.hidden ? element.closest("select") : null;
  return select && isVisible(select) ? select : undefined;
}
