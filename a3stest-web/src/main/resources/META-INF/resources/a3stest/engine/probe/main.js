// The probe: what Java can ask of a document, besides `readers.js`. It lives in an isolated world, so it shares the DOM
// with the page but none of its objects or prototypes.

import { aim, aimThroughFrame, boxInParent, pointOfDestination, stillBox } from "./aim.js";
import { beginLook } from "./cache.js";
import { watchListenerReports } from "./clickables.js";
import { aimAtToggle, chooseOptions, findFileInput, findOptions, isToggled } from "./controls.js";
import { assignValue, blur, focusHeld, prepareFill, prepareInsertion, prepareTyping } from "./editing.js";
import { lookAtElements, lookAtLoadedPage, lookAtPage, lookAtPair, lookAtText } from "./facts.js";
import { confineTo, refuseOutside } from "./foreign.js";
import { enterFrame, focusedFrame, selectFrame } from "./frames.js";
import { guardOutcome, standDown } from "./guard.js";
import { held, holdRef } from "./handles.js";
import { tellPasswords, watchPasswords } from "./passwords.js";
import { NotReady, Refusal } from "./problems.js";
import { quietFor, scrollingLanded, watchScrolling } from "./quiet.js";
import { watchReactions } from "./reaction.js";
import { hold } from "./readiness.js";
import { nextFrame } from "./rendering.js";
import { announceDriver, isKitWanted, listenForKit } from "./summons.js";
import { setFrameHidden } from "./visibility.js";

/** @type {Record<string, (request: any) => unknown>} */
const OPERATIONS = {
  aim,
  aimAtToggle,
  aimThroughFrame,
  assignValue,
  blur,
  boxInParent,
  chooseOptions,
  enterFrame,
  findFileInput,
  findOptions,
  focusHeld,
  focusedFrame,
  guardOutcome,
  hold,
  holdRef,
  isToggled,
  lookAtElements,
  lookAtLoadedPage,
  lookAtPage,
  lookAtPair,
  lookAtText,
  nextFrame,
  pointOfDestination,
  prepareFill,
  prepareInsertion,
  prepareTyping,
  quietFor,
  scrollingLanded,
  selectFrame,
  standDown,
  stillBox,
  watchScrolling,
};

// These tell where the tab is and what has changed, which is also asked outside the allowed origins.
const ANSWERED_ANYWHERE = new Set(["changesSince", "lookAtPage", "markChanges", "nextFrame", "standDown"]);

/**
 * @param {string} message JSON with the operation's name and its request
 * @returns {Promise<string>} JSON with one of `answer`, `notReady`, `refusal` and `unlearned`, and perhaps `wantsKit`
 */
async function answer(message) {
  const { operation, request, frameHidden, origins } = JSON.parse(message);
  if (!Object.hasOwn(OPERATIONS, operation)) return JSON.stringify({ unlearned: true });
  beginLook();
  setFrameHidden(frameHidden);
  confineTo(origins);
  try {
    if (!ANSWERED_ANYWHERE.has(operation)) refuseOutside();
    return JSON.stringify({ answer: await OPERATIONS[operation](request), wantsKit: isKitWanted() });
  } catch (error) {
    if (error instanceof NotReady) return JSON.stringify({ notReady: error.obstacle });
    if (error instanceof Refusal) return JSON.stringify({ refusal: { fault: error.fault, message: error.message } });
    throw error;
  } finally {
    tellPasswords();
    // Otherwise the caches would keep removed elements alive.
    beginLook();
  }
}

watchListenerReports();
watchPasswords();
watchReactions();
announceDriver();
listenForKit();

/** @param {typeof OPERATIONS} operations */
function learn(operations) {
  Object.assign(OPERATIONS, operations);
}

// `KitScript` keeps the modules that it adds in `modules`.
const probe = { answer, held, learn, modules: {} };

export default probe;
