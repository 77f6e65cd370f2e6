// The flat tree: the document as it is rendered, with open shadow roots expanded and slots filled.

import { isOverlay, shadowOf } from "./overlay.js";

/**
 * @param {Element | Text} node
 * @returns {Element | null}
 */
export function parentOf(node) {
  const parent = node.assignedSlot ?? node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

/**
 * @param {Element} element
 * @returns {Node[]}
 */
export function childrenOf(element) {
  const children = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (children.length > 0) return children;
  for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/**
 * @param {Element | null} start
 * @param {(element: Element) => boolean} test
 * @returns {Element | null} the start, or its nearest ancestor that passes
 */
export function closest(start, test) {
  let element = start;
  while (element && !test(element)) element = parentOf(element);
  return element;
}

/**
 * @param {Element | null} element
 * @param {Element} container
 */
export function isInside(element, container) {
  return closest(element, (candidate) => candidate === container) !== null;
}

/**
 * Visits the descendants in document order. It runs over whole documents, so it allocates nothing.
 *
 * @param {Element | Document} root
 * @param {(element: Element) => void} visit
 */
export function forEachDescendant(root, visit) {
  const element = /** @type {Element} */ (root);
  if (element.localName === "slot" && element instanceof HTMLSlotElement && element.assignedNodes().length > 0) {
    for (const assigned of element.assignedElements()) {
      visit(assigned);
      forEachDescendant(assigned, visit);
    }
    return;
  }
  for (let child = (shadowOf(element) ?? root).firstElementChild; child; child = child.nextElementSibling) {
    visit(child);
    forEachDescendant(child, visit);
  }
}

/**
 * The nodes inside an element, in document order.
 *
 * @param {Element} root
 * @param {number} limit how many at most
 * @returns {Node[]}
 */
export function firstNodesIn(root, limit) {
  const nodes = [];
  const waiting = childrenOf(root).slice(0, limit).reverse();
  for (let node; nodes.length < limit && (node = waiting.pop());) {
    nodes.push(node);
    if (node instanceof Element) waiting.push(...childrenOf(node).slice(0, limit).reverse());
  }
  return nodes;
}

/** @param {Node} node */
export function treeOf(node) {
  return /** @type {Document | ShadowRoot} */ (node.getRootNode());
}

/** The deepest element with the focus. */
export function focusedElement() {
  let element = document.activeElement;
  if (isOverlay(element)) return document.body;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}
