// What the style sheets declare: media conditions and keyframes.

import { shadowRootsOf } from "../probe/sift.js";

/**
 * @typedef {object} SheetFindings
 * @property {Set<string>} conditions
 * @property {Set<string>} keyframes
 * @property {number} readable
 * @property {number} inaccessible those from another origin
 */

/**
 * Reads the sheets of the document and its open shadow roots, adopted and imported ones included.
 *
 * @param {SheetFindings} found filled as the reading goes
 * @returns {Generator<void>} pauses after each rule, so that the caller can watch the clock
 */
export function* readSheets(found) {
  /** @type {Set<CSSStyleSheet>} Many shadow roots adopt one sheet. Imports join the set while it is iterated. */
  const sheets = new Set();
  for (const tree of [document, ...shadowRootsOf(document)]) {
    for (const sheet of [...tree.styleSheets, ...tree.adoptedStyleSheets]) sheets.add(sheet);
    yield;
  }
  for (const sheet of sheets) {
    if (sheet.disabled) continue;
    noteCondition(sheet.ownerRule instanceof CSSImportRule ? sheet.ownerRule.media : sheet.media, found);
    const rules = readableRules(sheet);
    found[rules ? "readable" : "inaccessible"]++;
    if (rules) yield* readRules(rules, sheets, found);
  }
}

/**
 * @param {CSSRuleList} rules
 * @param {Set<CSSStyleSheet>} sheets
 * @param {SheetFindings} found
 * @returns {Generator<void>}
 */
function* readRules(rules, sheets, found) {
  for (const rule of rules) {
    if (rule instanceof CSSKeyframesRule) found.keyframes.add(rule.name);
    else if (rule instanceof CSSImportRule) {
      if (rule.styleSheet) sheets.add(rule.styleSheet);
    } else if ("cssRules" in rule) {
      if (rule instanceof CSSMediaRule) noteCondition(rule.media, found);
      const nested = /** @type {CSSRuleList} */ (rule.cssRules);
      if (nested.length > 0) yield* readRules(nested, sheets, found);
    }
    yield;
  }
}

/**
 * @param {MediaList} media
 * @param {SheetFindings} found
 */
function noteCondition({ mediaText }, found) {
  if (mediaText && mediaText !== "all") found.conditions.add(mediaText);
}

/** @param {CSSStyleSheet} sheet */
function readableRules(sheet) {
  try {
    return sheet.cssRules;
  } catch (error) {
    if (error instanceof DOMException) return null;
    throw error;
  }
}
