// What comes first when a budget cannot hold a whole document. Each sieve lets a part of it through.

import { styleOf } from "./cache.js";
import { elementAt, viewportBox } from "./hits.js";
import { allTrees } from "./quiet.js";
import { closest, focusedElement, parentOf } from "./tree.js";
import { isVisible } from "./visibility.js";

/**
 * @typedef {object} Sieve
 * @property {(element: Element) => boolean} mayHold false only if nothing in the element passes
 * @property {(first: Element, last: Element) => boolean} missesRows whether nothing passes from one row of a table to
 *   a later one
 * @property {(text: Text, from: number, to: number) => boolean} passes
 * @property {(text: Text) => [number, number]} partOf the part of a very long text in which anything passes
 */

const OVERLAYS = "dialog[open], :popover-open, [role=alert], [role=alertdialog], [role=dialog], [role=menu]";
const MODALS = ":modal, [aria-modal=true], [role=alertdialog]";
const NEAR = 40;
const MOST_MEASUREMENTS = 24;
const SAMPLED_FRACTIONS = [0.04, 0.5, 0.96];

/** @type {Sieve} */
export const EVERYTHING = {
  mayHold: () => true,
  missesRows: () => false,
  passes: () => true,
  partOf: (text) => [0, text.length],
};

/** @returns {(Sieve | null)[]} overlays in view, the rest of a modal one, the viewport, everything */
export function sievesByUrgency() {
  const { x, y, width, height } = viewportBox();
  const hits = SAMPLED_FRACTIONS.flatMap((down) =>
    SAMPLED_FRACTIONS.map((across) => elementAt({ x: x + width * across, y: y + height * down })),
  );
  const declared = allTrees()
    .flatMap((tree) => [...tree.querySelectorAll(OVERLAYS)])
    .filter(isVisible);
  const overlays = [
    ...declared,
    ...hits.flatMap((hit) => closest(hit, (it) => styleOf(it).position === "fixed") ?? []),
  ];
  const modals = declared.filter((it) => it.matches(MODALS));
  const view = viewSieve([...overlays, ...hits, focusedElement()]);
  return [insideSieve(overlays, view), insideSieve(modals, EVERYTHING), view, EVERYTHING];
}

/**
 * @param {Element[]} containers
 * @param {Sieve} sieve
 * @returns {Sieve | null}
 */
function insideSieve(containers, sieve) {
  const around = withAncestors(containers);
  const chosen = new Set(containers);
  const isInsideOne = (/** @type {Element | null} */ element) => closest(element, (it) => chosen.has(it)) !== null;
  if (containers.length === 0) return null;
  return {
    mayHold: (element) => (around.has(element) || isInsideOne(element)) && sieve.mayHold(element),
    missesRows: sieve.missesRows,
    passes: (text, from, to) => isInsideOne(parentOf(text)) && sieve.passes(text, from, to),
    partOf: (text) => (isInsideOne(parentOf(text)) ? sieve.partOf(text) : [0, 0]),
  };
}

/**
 * @param {(Element | null)[]} inView some elements that may be
 * @returns {Sieve}
 */
function viewSieve(inView) {
  const view = viewportBox();
  // What is fixed to the viewport can belong to an element that is far from it.
  const around = withAncestors(inView.map((it) => it && parentOf(it)));
  return {
    mayHold(element) {
      const box = element.getBoundingClientRect();
      if (box.width === 0 || box.height === 0 || around.has(element)) return true;
      if (box.top >= view.bottom || box.left >= view.right || box.right <= view.left) return false;
      return box.bottom > view.top || box.top + element.scrollHeight > view.top + 1;
    },
    missesRows(first, last) {
      const [from, to] = [first.getBoundingClientRect(), last.getBoundingClientRect()];
      const isOneColumn = from.left === to.left && from.top < to.top && to.height > 0;
      if (!isOneColumn || (from.top < view.bottom && to.bottom > view.top)) return false;
      // A row that sticks is not where its neighbours are.
      const rows = new Range();
      rows.setStartAfter(first);
      rows.setEndBefore(last);
      return ![...around].some((it) => it.parentNode === first.parentNode && rows.isPointInRange(it, 0));
    },
    passes(text, from, to) {
      const box = boxOfText(text, from, to);
      return box.bottom > view.top && box.top < view.bottom && box.right > view.left && box.left < view.right;
    },
    partOf(text) {
      const whole = boxOfText(text, 0, text.length);
      return [offsetAt(view.top - NEAR, text, whole), offsetAt(view.bottom + NEAR, text, whole)];
    },
  };
}

/** @type {(text: Text, from: number, to: number) => DOMRect} */
function boxOfText(text, from, to) {
  const range = new Range();
  range.setStart(text, Math.min(from, text.length));
  range.setEnd(text, Math.min(to, text.length));
  return range.getBoundingClientRect();
}

/**
 * About where a text reaches a height. Each measurement goes through all of its lines, so the first is a good guess.
 *
 * @param {number} y
 * @param {Text} text
 * @param {DOMRect} whole its box
 */
function offsetAt(y, text, whole) {
  if (y <= whole.top) return 0;
  if (y >= whole.bottom) return text.length;
  let low = { offset: 0, y: whole.top };
  let high = { offset: text.length, y: whole.bottom };
  for (let tries = 0; tries < MOST_MEASUREMENTS; tries++) {
    const share = tries % 3 === 2 ? 0.5 : (y - low.y) / (high.y - low.y);
    const offset = Math.floor(low.offset + (high.offset - low.offset) * share);
    // A single character may be collapsed whitespace, which has no box.
    const found = { offset, y: boxOfText(text, offset, offset + NEAR).top };
    if (Math.abs(found.y - y) < NEAR) return offset;
    if (found.y < y) low = found;
    else high = found;
  }
  return low.offset;
}

/** @param {(Element | null)[]} elements */
function withAncestors(elements) {
  /** @type {Set<Element>} */
  const all = new Set();
  for (let element of elements) for (; element && !all.has(element); element = parentOf(element)) all.add(element);
  return all;
}
