// The operations that describe a page, to an agent or in a failure. A test that passes needs none of them, so a
// document gets them only when one is asked for.

import { changesSince, markChanges } from "./changes.js";
import { describeMatch, explainMatches, explainScene, frameLocator, pixelRatio, visibleFrames } from "./clues.js";
import { extract, pageText } from "./extract.js";
import { locateFrame, locateRef } from "./locate.js";
import { lookalikes } from "./lookalikes.js";
import { beginObservation, continueObservation, outline, takeLines } from "./snapshot.js";

export const READERS = {
  beginObservation,
  changesSince,
  continueObservation,
  describeMatch,
  explainMatches,
  explainScene,
  extract,
  frameLocator,
  locateFrame,
  locateRef,
  lookalikes,
  markChanges,
  outline,
  pageText,
  pixelRatio,
  takeLines,
  visibleFrames,
};
