// Resolves a target to elements.

import { elementOfRef } from "./handles.js";
import { labelledSelector, standInFor } from "./labels.js";
import { cannotBeNamed, labelTextsOf, nameOf } from "./names.js";
import { isOverlay } from "./overlay.js";
import { Refusal } from "./problems.js";
import { canonicalRole, isKnownRole, roleSelector, roleTest } from "./roles.js";
import { sift } from "./sift.js";
import { matcherOf, normalize } from "./strings.js";
import { innermostWithText, textOf, thatMayShow } from "./text.js";
import { closest, isInside, parentOf } from "./tree.js";
import { ariaHiderOf, isVisible } from "./visibility.js";

/** @import { TextMatch } from "./strings.js" */

/**
 * @typedef {{kind: "role", role: string, name: TextMatch | null}
 *   | {kind: "label" | "placeholder" | "text", text: TextMatch}
 *   | {kind: "test_id" | "css" | "xpath" | "ref", value: string}} SimpleTarget
 * @typedef {SimpleTarget
 *   | {kind: "within", scope: Target, target: Target}
 *   | {kind: "having_text", target: Target, text: TextMatch}
 *   | {kind: "nth", target: Target, index: number}} Target
 */

/**
 * Which of the elements that a target describes count as matches.
 *
 * @typedef {(element: Element, isSemantic: boolean) => boolean} Eligibility
 */

/** @type {Eligibility} */
export const whenVisible = (element, isSemantic) => isVisible(element) && !(isSemantic && ariaHiderOf(element));

/**
 * Visible, or shown through another element, as a styled-away checkbox is through its label.
 *
 * @type {Eligibility}
 */
export const whenOperable = (element, isSemantic) =>
  whenVisible(element, isSemantic) || whenVisible(standInFor(element) ?? element, isSemantic);

/** @type {Eligibility} */
export const evenIfHidden = () => true;

/**
 * A scope needs no box of its own: the wrapper of a fixed dialog often has none.
 *
 * @type {Eligibility}
 */
const asScope = (element, isSemantic) => !(isSemantic && ariaHiderOf(element));

/**
 * @param {Target} target
 * @param {Eligibility} eligible
 * @param {(Element | Document)[]} roots where to search; none lies inside another
 * @returns {Element[]} in document order
 */
export function resolve(target, eligible, roots = [document]) {
  switch (target.kind) {
    case "within":
      return resolve(target.target, eligible, outermost(resolve(target.scope, asScope, roots)));
    case "having_text": {
      const matcher = matcherOf(target.text);
      const candidates = resolve(target.target, eligible, roots);
      const likely = "contains" in target.text ? thatMayShow(target.text.contains, candidates) : candidates;
      return likely.filter((element) => matcher.test(textOf(element)));
    }
    case "nth": {
      // An index must name the same element for every step, so hidden matches count only when none is visible.
      const visible = resolve(target.target, whenVisible, roots);
      const matches = visible.length > 0 ? visible : resolve(target.target, eligible, roots);
      return matches.slice(target.index, target.index + 1);
    }
    default: {
      const isSemantic = target.kind !== "css" && target.kind !== "xpath" && target.kind !== "ref";
      return search(target, roots, eligible === evenIfHidden).filter((element) => eligible(element, isSemantic));
    }
  }
}

/** @param {Element[]} elements */
function outermost(elements) {
  const all = new Set(elements);
  return elements.filter((element) => !closest(parentOf(element), (ancestor) => all.has(ancestor)));
}

/**
 * @param {SimpleTarget} target
 * @param {(Element | Document)[]} roots
 * @param {boolean} evenIfUnpainted whether text counts that is laid out but cannot be seen
 * @returns {Element[]}
 */
function search(target, roots, evenIfUnpainted) {
  switch (target.kind) {
    case "role":
      return byRoleAndName(target.role, target.name, roots);
    case "label": {
      const matcher = matcherOf(target.text);
      return sift(roots, labelledSelector(), (element) => labelTextsOf(element).some(matcher.test));
    }
    case "placeholder": {
      const matcher = matcherOf(target.text);
      return sift(roots, "[placeholder]", (element) => {
        const placeholder = element.getAttribute("placeholder");
        // A component's own attribute only mirrors that of the field inside it.
        return placeholder !== null && matcher.test(normalize(placeholder)) && !element.shadowRoot;
      });
    }
    case "test_id":
      return sift(
        roots,
        "[data-testid], [data-test-id]",
        (it) => it.getAttribute("data-testid") === target.value || it.getAttribute("data-test-id") === target.value,
      );
    case "text": {
      const matcher = matcherOf(target.text);
      return roots.flatMap((root) => {
        const start = root instanceof Document ? root.documentElement : root;
        return start ? innermostWithText(start, matcher, evenIfUnpainted) : [];
      });
    }
    case "css":
      return byCss(target.value, roots);
    case "xpath":
      return byXpath(target.value, roots);
    case "ref":
      return [elementOfRef(target.value)].filter((element) => roots.some((root) => liesUnder(element, root)));
  }
}

/**
 * @param {string} written
 * @param {TextMatch | null} name
 * @param {(Element | Document)[]} roots
 */
function byRoleAndName(written, name, roots) {
  const role = canonicalRole(written);
  // A misspelt role would match nothing, and so prove any absence.
  if (!isKnownRole(role)) throw new Refusal("TARGET_INVALID", `${JSON.stringify(written)} is not an ARIA role`);
  const hasRole = roleTest(role);
  if (!name) return sift(roots, roleSelector(role), hasRole);
  const { test, whole } = matcherOf(name);
  return sift(
    roots,
    roleSelector(role),
    (it) => hasRole(it) && !(whole !== null && cannotBeNamed(it, role, whole)) && test(nameOf(it)),
  );
}

/**
 * @param {string} selector
 * @param {(Element | Document)[]} roots
 */
function byCss(selector, roots) {
  try {
    // A malformed selector is refused even when there is nowhere to search.
    new DocumentFragment().querySelector(selector);
  } catch {
    throw new Refusal("TARGET_INVALID", `${JSON.stringify(selector)} is not a valid CSS selector`);
  }
  return roots.flatMap((root) => [...root.querySelectorAll(selector)].filter((it) => !isOverlay(it)));
}

/**
 * @param {string} expression
 * @param {(Element | Document)[]} roots
 */
function byXpath(expression, roots) {
  /** @type {Set<Element>} */
  const found = new Set();
  try {
    const compiled = document.createExpression(expression);
    for (const root of roots) {
      const nodes = compiled.evaluate(root, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
      for (let i = 0; i < nodes.snapshotLength; i++) {
        const node = nodes.snapshotItem(i);
        if (!(node instanceof Element)) throw new TypeError("Not an element");
        if (liesUnder(node, root) && !isOverlay(node)) found.add(node);
      }
    }
  } catch {
    throw new Refusal("TARGET_INVALID", `${JSON.stringify(expression)} is not an XPath that selects elements`);
  }
  return [...found];
}

/**
 * @param {Element} element
 * @param {Element | Document} root
 */
function liesUnder(element, root) {
  return root instanceof Document || isInside(parentOf(element), root);
}
