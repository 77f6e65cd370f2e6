// Tells Java what password fields hold, so that it is masked in whatever the session writes. It is pushed, not fetched:
// a form takes its document away as it is submitted.

import { shadowRootsOf } from "./sift.js";

const allInputs = document.getElementsByTagName("input");

/** @type {Set<HTMLInputElement>} A field stays one when the page reveals it by changing its type. */
const knownPasswordFields = new Set();

/** @type {Set<string>} */
const toldPasswords = new Set();

/** @param {unknown} element */
export function isPasswordField(element) {
  if (!(element instanceof HTMLInputElement)) return false;
  if (element.type === "password" || element.autocomplete.endsWith("-password")) knownPasswordFields.add(element);
  return knownPasswordFields.has(element);
}

/**
 * Tells of text that is, or is about to be, in an element, if that is a password field.
 *
 * @param {Element | null} element
 * @param {string} text
 */
export function tellIfPassword(element, text) {
  if (!text || !isPasswordField(element) || toldPasswords.has(text) || typeof a3sPassword === "undefined") return;
  toldPasswords.add(text);
  a3sPassword(text);
}

/** Cheap enough for every call, since it enters no shadow root that it has not been shown. */
export function tellPasswords() {
  for (const input of allInputs) if (input.type === "password") knownPasswordFields.add(input);
  for (const field of knownPasswordFields) {
    tellIfPassword(field, field.value);
    tellIfPassword(field, field.defaultValue);
    if (!field.isConnected) knownPasswordFields.delete(field);
  }
}

/**
 * Searches the whole document first.
 *
 * @param {ShadowRoot[]} roots its shadow roots, if they are known
 */
export function tellAllPasswords(roots = shadowRootsOf(document)) {
  for (const tree of [document, ...roots]) tree.querySelectorAll("input").forEach(isPasswordField);
  tellPasswords();
}

export function watchPasswords() {
  // Not at each key, which would make a secret of every beginning of a password.
  for (const type of ["change", "click", "formdata", "submit"]) addEventListener(type, tellPasswords, true);
  addEventListener("keydown", (event) => event.key === "Enter" && tellPasswords(), true);
  addEventListener("focusin", (event) => isPasswordField(event.composedPath()[0]), true);
}
