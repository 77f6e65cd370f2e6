// The components of a page: registered boundaries, and the elements that carry `data-a3s-component`.

import { perLook } from "../probe/cache.js";
import { shadowRootsOf } from "../probe/sift.js";
import { addTo } from "./channel.js";
import { holderOf } from "./elements.js";
import { registrationsIn } from "./registrations.js";
import { declaredText, spanOfMarkup } from "./spans.js";

/** @import { Component } from "./ownership.js" */

const MAX_MARKED = 5000;

export const componentsIn = perLook((/** @type {Document} */ page) => {
  /** @type {Map<string, Component>} */
  const byId = new Map();
  for (const { id, name, source, traced, ready, facts, roots } of registrationsIn(page).boundaries) {
    byId.set(id, { id, name, source: source ?? traced, ready, facts, roots: [...roots] });
  }
  addMarked(page, byId);
  const components = [...byId.values()];

  // Of those that share a root, the one with more roots is the outer. Else it is the earlier.
  /** @type {Map<Element, Component[]>} */
  const rootedAt = new Map();
  for (const component of components.toSorted((one, other) => other.roots.length - one.roots.length)) {
    component.roots = [...new Set(component.roots)];
    for (const root of component.roots) addTo(rootedAt, root, component);
  }

  /** @param {Element | null} start */
  function innermostAround(start) {
    for (let element = start; element && rootedAt.size > 0; element = holderOf(element)) {
      const here = rootedAt.get(element);
      if (here) return here.at(-1);
    }
    return undefined;
  }

  // Taken at the shallowest root, parents cannot form a cycle, even where two components hold each other.
  for (const component of components.filter((it) => it.roots.length > 0)) {
    const root = shallowest(component.roots);
    const here = rootedAt.get(root) ?? [];
    component.parentId = (here[here.indexOf(component) - 1] ?? innermostAround(holderOf(root)))?.id;
  }
  return { components, innermostAround };
});

/**
 * All the elements that carry one name are the roots of one component.
 *
 * @param {Document} page
 * @param {Map<string, Component>} byId
 */
function addMarked(page, byId) {
  const limit = byId.size + MAX_MARKED;
  for (const tree of [page, ...shadowRootsOf(page)]) {
    for (const root of tree.querySelectorAll("[data-a3s-component]")) {
      const id = declaredText(root.getAttribute("data-a3s-component")?.trim(), 256);
      if (!id) continue;
      if (!byId.has(id) && byId.size < limit) {
        const source = spanOfMarkup(root.getAttribute("data-a3s-source"));
        byId.set(id, { id, name: id, source, ready: true, facts: {}, roots: [] });
      }
      byId.get(id)?.roots.push(root);
    }
  }
}

/** @param {Element[]} elements */
function shallowest(elements) {
  let [best, least] = [elements[0], Infinity];
  for (const element of elements) {
    let depth = 0;
    for (let holder = holderOf(element); holder && depth < least; holder = holderOf(holder)) depth++;
    if (depth < least) [best, least] = [element, depth];
  }
  return best;
}
