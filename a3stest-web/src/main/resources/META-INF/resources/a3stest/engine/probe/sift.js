// Searching a large document. Asking each element from here costs far more than letting the browser match a selector.

import { perLook } from "./cache.js";
import { shadowOf } from "./overlay.js";
import { forEachDescendant } from "./tree.js";

// All but the commonest of the elements that cannot have a shadow root.
const POSSIBLE_HOSTS = ":not(td, tr, a, button, li, path, option, svg, img, input, label, th, i, b, br)";

/** The open shadow roots, however deeply nested. */
export const shadowRootsOf = perLook((/** @type {Document} */ root) => {
  /** @type {ShadowRoot[]} */
  const roots = [];
  if (!hasShadowRoots(root)) return roots;
  forEachDescendant(root, (element) => {
    const shadow = shadowOf(element);
    if (shadow) roots.push(shadow);
  });
  return roots;
});

const hasShadowRoots = perLook((/** @type {Document} */ root) => {
  const hosts = root.querySelectorAll(POSSIBLE_HOSTS);
  for (let i = 0, count = hosts.length; i < count; i++) if (shadowOf(hosts[i])) return true;
  return false;
});

/**
 * @param {(Element | Document)[]} roots
 * @param {string | null} selector one that matches at least all that pass the test, if there is any
 * @param {(element: Element) => boolean} test
 * @returns {Element[]} the descendants that pass, in the order of the flat tree
 */
export function sift(roots, selector, test) {
  /** @type {Element[]} */
  const found = [];
  /** @param {Element} element */
  const visit = (element) => {
    if (test(element)) found.push(element);
  };
  for (const root of roots) {
    if (selector === null || hasShadowRoots(document)) {
      forEachDescendant(root, visit);
    } else {
      const candidates = root.querySelectorAll(selector);
      for (let i = 0, count = candidates.length; i < count; i++) visit(candidates[i]);
    }
  }
  return found;
}
