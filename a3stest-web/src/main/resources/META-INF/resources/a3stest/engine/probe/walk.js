// One pass over a document in the order of its lines. It can rest at any line, and go on in a later call.

import { isFrame } from "./frames.js";
import { standInFor } from "./labels.js";
import { listedNameOf, listingOf } from "./lines.js";
import { Passage } from "./passage.js";
import { CONTROL_ROLES, isEditingHost, setOf } from "./roles.js";
import { startsNewLine } from "./text.js";
import { childrenOf } from "./tree.js";
import { isFoldedAway, isPainted, isRendered } from "./visibility.js";

/**
 * @typedef {object} Entry
 * @property {Element} element the one that it lists, or that its text is in
 * @property {import("./lines.js").Listing | null} listing null for text
 * @property {string} text
 * @property {number} depth
 * @property {number[]} position sorts as the document does
 * @property {boolean} again whether it is a frame that has had its line, and may have more to show
 * @property {boolean} afterGap whether the sieve held something back just before it
 */

/**
 * What the passes over one document share.
 *
 * @typedef {object} Progress
 * @property {Element} root
 * @property {boolean} controlsOnly
 * @property {Set<Element>} listed
 * @property {import("./passage.js").ListedText} listedText
 * @property {Set<Element>} examined
 * @property {number} skipped how many elements lie in those that turned out to be hidden or opaque
 */

/**
 * An element whose children are being walked.
 *
 * @typedef {object} Level
 * @property {Level | null} above
 * @property {Element} element
 * @property {Node[]} children
 * @property {number} next
 * @property {number} place like `next`, but it does not shift when the page changes the children
 * @property {number} depth
 * @property {string} said the name of the enclosing node, which text need not repeat
 * @property {boolean} inControl
 * @property {boolean} endsText
 */

export const OPTIONS_PER_SELECT = 25;

const OPAQUE_TAGS = setOf("audio canvas frame iframe textarea video");

// Among so many siblings, even inline ones are worth skipping.
const CROWD = 200;

// How many nodes of a table are passed at once. It is even, since a line break may follow each row.
const LEAP = 100;

export class Walk {
  #progress;
  #sieve;
  #passage;
  #afterGap = false;
  /** @type {Level | null} */
  #level;

  /**
   * @param {Progress} progress
   * @param {import("./sieves.js").Sieve} sieve
   */
  constructor(progress, sieve) {
    this.#progress = progress;
    this.#sieve = sieve;
    this.#passage = new Passage(sieve, progress.listedText);
    const top = { above: null, next: 0, place: 0, depth: 0, said: "", inControl: false, endsText: true };
    this.#level = { ...top, element: progress.root, children: [progress.root] };
  }

  /** @returns {Generator<Entry | null>} null after each element without a line, so that the work can be bounded */
  *entries() {
    for (let level; (level = this.#level);) {
      const child = level.children[level.next];
      if (!child) {
        if (level.endsText) yield* this.#linesOf(this.#passage.end(), level);
        this.#level = level.above;
        continue;
      }
      level.next++;
      level.place++;
      if (child instanceof Element) yield* this.#visit(child, level);
      else if (child instanceof Text && !this.#progress.controlsOnly) yield* this.#read(child, level);
    }
  }

  /** Takes in what the page has done while the walk rested. False if it cannot go on without a loss. */
  catchUp() {
    for (let level = this.#level; level?.above; level = level.above) {
      if (!level.element.isConnected) return false;
      if (level.children.length === 0) continue;
      const children = this.#childrenOf(level.element);
      const next = level.next === 0 ? 0 : children.indexOf(level.children[level.next - 1]) + 1;
      const ahead = new Set(level.children.slice(level.next));
      if ((next === 0 && level.next > 0) || children.slice(0, next).some((it) => ahead.has(it))) return false;
      Object.assign(level, { children, next });
    }
    return true;
  }

  /**
   * @param {Element} element
   * @param {Level} level
   */
  *#visit(element, level) {
    const { controlsOnly, listed, examined } = this.#progress;
    if (!this.#sieve.mayHold(element)) {
      const flows = () => !startsNewLine(element) && !listingOf(element, controlsOnly, level.inControl);
      if (level.children.length > CROWD || !flows()) {
        yield* this.#skip(level);
        this.#leapFrom(element, level);
        return;
      }
    }
    const isShown = element.getAttribute("aria-hidden") !== "true" && (isRendered(element) || standInFor(element));
    const isEntered = isShown && !OPAQUE_TAGS.has(element.localName) && !isEditingHost(element);
    if (!examined.has(element) && !isEntered) this.#progress.skipped += element.getElementsByTagName("*").length;
    examined.add(element);
    if (!isShown) {
      yield null;
      return;
    }

    const listing = listingOf(element, controlsOnly, level.inControl);
    const endsText = listing !== null || (!controlsOnly && startsNewLine(element));
    if (endsText) yield* this.#linesOf(this.#passage.end(), level);
    const again = listed.has(element);
    if (listing) listed.add(element);
    yield listing && (!again || isFrame(element))
      ? this.#entry(level, { element, listing, again, position: positionIn(level) })
      : null;
    this.#level = {
      above: level,
      element,
      children: isEntered ? this.#childrenOf(element) : [],
      next: 0,
      place: 0,
      depth: level.depth + (listing ? 1 : 0),
      said: listing ? listedNameOf(element, listing).toLowerCase() : level.said,
      inControl: level.inControl || (listing !== null && CONTROL_ROLES.has(listing.role)),
      endsText,
    };
  }

  /**
   * @param {Text} text
   * @param {Level} level
   */
  *#read(text, level) {
    if (!isPainted(level.element) || isFoldedAway(text, level.element)) return;
    const isSkipped =
      level.children.length > CROWD && /\S/.test(text.data) && !this.#sieve.passes(text, 0, text.length);
    const position = () => positionIn(level);
    yield* isSkipped ? this.#skip(level) : this.#linesOf(this.#passage.add(text, level.element, position), level);
  }

  /**
   * Rows lie in order, so two of them tell where all between them are.
   *
   * @param {Element} skipped
   * @param {Level} level
   */
  #leapFrom(skipped, level) {
    const last = level.children[level.next - 1 + LEAP];
    const areRows = skipped instanceof HTMLTableRowElement && last instanceof HTMLTableRowElement;
    if (areRows && this.#sieve.missesRows(skipped, last)) {
      level.next += LEAP - 1;
      level.place += LEAP - 1;
    }
  }

  /** @param {Level} level */
  *#skip(level) {
    const lines = this.#passage.end();
    if (lines.length > 0) yield* this.#linesOf(lines, level);
    this.#afterGap = true;
  }

  /**
   * @param {Iterable<import("./passage.js").TextLine | null>} lines
   * @param {Level} level
   */
  *#linesOf(lines, level) {
    for (const line of lines) {
      if (!line) this.#afterGap = true;
      else if (!level.said.includes(line.text.toLowerCase())) yield this.#entry(level, line);
    }
  }

  /**
   * @param {Level} level
   * @param {Partial<Entry> & {position: number[]}} fields
   * @returns {Entry}
   */
  #entry({ element, depth }, fields) {
    const afterGap = this.#afterGap;
    this.#afterGap = false;
    return { element, listing: null, text: "", depth, again: false, afterGap, ...fields };
  }

  /** @param {Element} element */
  #childrenOf(element) {
    if (!(element instanceof HTMLSelectElement)) return childrenOf(element);
    return [...element.options].slice(0, element === this.#progress.root ? Infinity : OPTIONS_PER_SELECT);
  }
}

/** @param {Level} innermost */
function positionIn(innermost) {
  const position = [];
  for (let level = /** @type {Level | null} */ (innermost); level; level = level.above) position.push(level.place);
  return position.reverse();
}
