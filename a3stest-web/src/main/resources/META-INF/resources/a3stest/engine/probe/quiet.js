// Whether the document has come to rest.

import { refuseForeignPage } from "./foreign.js";
import { isAboutOverlay } from "./overlay.js";
import { nextFrame } from "./rendering.js";
import { shadowRootsOf } from "./sift.js";

const MOTION_EVENTS = ["animationend", "scroll", "transitionend"];
export const EVERY_MUTATION = { attributes: true, characterData: true, childList: true, subtree: true };

// A wheel event is acknowledged before the scrolling that it causes begins, and it may cause none.
const SCROLL_START_FRAMES = 12;
const SCROLL_END_FRAMES = 2;

/** @type {WeakSet<Document | ShadowRoot>} */
const watchedTrees = new WeakSet();
let lastChangeAt = 0;

/** @type {{listeners: AbortController, scrolls: number, wheel: Event | null} | null} */
let scrolling = null;

function noteChange() {
  lastChangeAt = performance.now();
}

/** Neither mutations, animations nor scroll events leave a shadow root. */
export function allTrees() {
  return [document, ...shadowRootsOf(document)];
}

/** @returns {Promise<number>} milliseconds without a change, after two frames; 0 if there was one in those */
export async function quietFor() {
  refuseForeignPage();
  const trees = allTrees();
  for (const tree of trees.filter((it) => !watchedTrees.has(it))) {
    watchedTrees.add(tree);
    new MutationObserver((records) => records.every(isAboutOverlay) || noteChange()).observe(tree, EVERY_MUTATION);
    for (const type of MOTION_EVENTS) tree.addEventListener(type, noteChange, { capture: true, passive: true });
    noteChange();
  }
  const before = lastChangeAt;
  if (await nextFrame()) await nextFrame();
  if (trees.some((tree) => tree.getAnimations().some(willFinish))) noteChange();
  return lastChangeAt === before ? performance.now() - lastChangeAt : 0;
}

/** @param {Animation} animation */
function willFinish(animation) {
  // The end of a scroll-driven animation is a percentage, and waiting does not bring it closer.
  const end = animation.effect?.getComputedTiming().endTime;
  return animation.playState === "running" && typeof end === "number" && Number.isFinite(end);
}

export function watchScrolling() {
  scrolling?.listeners.abort();
  /** @type {NonNullable<typeof scrolling>} */
  const watch = { listeners: new AbortController(), scrolls: 0, wheel: null };
  const options = { capture: true, passive: true, signal: watch.listeners.signal };
  for (const tree of allTrees()) tree.addEventListener("scroll", () => watch.scrolls++, options);
  addEventListener("wheel", (event) => (watch.wheel = event), options);
  scrolling = watch;
}

/** @param {{patienceMs: number}} request how long a page may keep scrolling */
export async function scrollingLanded({ patienceMs }) {
  const watch = scrolling;
  if (!watch) return;
  const giveUpAt = performance.now() + patienceMs;
  for (let stillFrames = 0; performance.now() < giveUpAt;) {
    const before = watch.scrolls;
    if (!(await nextFrame())) break;
    stillFrames = watch.scrolls === before ? stillFrames + 1 : 0;
    const mayYetStart = watch.scrolls === 0 && !watch.wheel?.defaultPrevented;
    if (stillFrames >= (mayYetStart ? SCROLL_START_FRAMES : SCROLL_END_FRAMES)) break;
  }
  watch.listeners.abort();
}
