// Rendered text: `innerText`, extended through shadow roots and slots, without what is not painted.

import { perLook, styleOf } from "./cache.js";
import { concealsOwnText, mayConcealText } from "./concealment.js";
import { normalize } from "./strings.js";
import { shadowRootsOf } from "./sift.js";
import { childrenOf, parentOf } from "./tree.js";
import { isFoldedAway, isRendered, isVisible } from "./visibility.js";

/** @import { Matcher } from "./strings.js" */

const UNLESS_PUT_OFF = { contentVisibilityAuto: true };
const MANY_ELEMENTS = 200;

/**
 * What is painted, with whitespace normalised. A hidden element gives the text that it would show, so that it can be
 * described, and one that is not rendered gives its source text.
 *
 * @param {Element} element
 */
export function textOf(element) {
  const shown = shownTextOf(element);
  return shown === "" && !isVisible(element) ? normalize(LAID_OUT.rawTextOf(element)) : shown;
}

/**
 * Thins out many elements without rendering their text. Styles can hide parts of the source and change its case, but
 * they add no digit or ASCII letter, except for the I of Turkish.
 *
 * @param {string} text
 * @param {Element[]} elements
 * @returns {Element[]} at least those whose text contains it
 */
export function thatMayShow(text, elements) {
  if (elements.length < MANY_ELEMENTS || shadowRootsOf(document).length > 0) return elements;
  const needed = text.toUpperCase().match(/[0-9A-HJ-Z]/g) ?? [];
  return elements.filter((element) => {
    const source = (element.textContent ?? "").toUpperCase();
    let after = 0;
    return needed.every((character) => (after = source.indexOf(character, after) + 1) > 0);
  });
}

/** @param {Element} element */
export function shownTextOf(element) {
  return normalize(PAINTED.rawTextOf(element));
}

/**
 * @param {(element: Element) => boolean} isSpecial whether `innerText` may be wrong about it or its content
 * @param {(element: Element) => boolean} hidesOwnText
 */
function readerOf(isSpecial, hidesOwnText) {
  /** Whether the text must be put together here. @type {(element: Element) => boolean} */
  const isComposed = perLook((element) => {
    if (isSpecial(element)) return true;
    for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
      if (isComposed(child)) return true;
    }
    return false;
  });

  /** @type {(element: Element) => string} */
  const rawTextOf = perLook((element) => {
    const hidden = hidesOwnText(element);
    if (!hidden && !isComposed(element)) return ownTextOf(element);
    let text = "";
    for (const child of childrenOf(element)) {
      if (isFoldedAway(child, element)) continue;
      if (child instanceof Text) {
        text += hidden ? child.data.replace(/\S+/g, "") : asStyled(child.data, styleOf(element));
      } else if (child instanceof Element && isRendered(child)) {
        text += startsNewLine(child) ? ` ${rawTextOf(child)} ` : rawTextOf(child);
      }
    }
    return text;
  });

  return { rawTextOf, isPlain: (/** @type {Element} */ element) => !isComposed(element) && !hidesOwnText(element) };
}

const LAID_OUT = readerOf(escapesInnerText, () => false);
const PAINTED = readerOf((element) => escapesInnerText(element) || mayConcealText(element), concealsOwnText);

/**
 * True of shadow hosts and slots, and of what `content-visibility: auto` has put off rendering.
 *
 * @param {Element} element
 */
function escapesInnerText(element) {
  if (element.shadowRoot !== null || element.localName === "slot") return true;
  return !element.checkVisibility(UNLESS_PUT_OFF) && element.checkVisibility();
}

/** @param {Element} element */
function ownTextOf(element) {
  return element instanceof HTMLElement ? element.innerText : (element.textContent ?? "");
}

/** @param {Element} element */
export function startsNewLine(element) {
  return element.localName === "br" || !/^(inline|contents|ruby)/.test(styleOf(element).display);
}

/**
 * @param {string} text
 * @param {CSSStyleDeclaration} style
 */
export function asStyled(text, style) {
  if (style.visibility !== "visible") return "";
  switch (style.textTransform) {
    case "uppercase":
      return text.toUpperCase();
    case "lowercase":
      return text.toLowerCase();
    case "capitalize":
      return text.replace(/(?<![\p{L}\p{N}'’])\p{L}/gu, (initial) => initial.toUpperCase());
    default:
      return text;
  }
}

/**
 * The elements under the root, itself included, whose text matches while no descendant's does.
 *
 * @param {Element} root
 * @param {Matcher} matcher
 * @param {boolean} evenIfUnpainted
 */
export function innermostWithText(root, matcher, evenIfUnpainted = false) {
  const reader = evenIfUnpainted ? LAID_OUT : PAINTED;
  /** @type {(element: Element, inPlain: boolean) => Element[]} */
  const search = (element, inPlain) => {
    const text = normalize(inPlain ? ownTextOf(element) : reader.rawTextOf(element));
    if (!matcher.mayOccurIn(text) || !contributesText(element)) return [];
    const plain = inPlain || reader.isPlain(element);
    const inner = childrenOf(element).flatMap((it) => (it instanceof Element ? search(it, plain) : []));
    // A slot is plumbing: the text belongs to the element around it.
    return inner.length > 0 || element.localName === "slot" || !matcher.test(text) ? inner : [element];
  };
  return search(root, false);
}

/**
 * The options of a closed `<select>` are part of its `innerText`, although they have no boxes.
 *
 * @param {Element} element
 * @returns {boolean}
 */
function contributesText(element) {
  const isListed = element.localName === "option" || element.localName === "optgroup";
  const parent = isListed ? parentOf(element) : null;
  return parent ? contributesText(parent) : isRendered(element);
}
