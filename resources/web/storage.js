// Remembers the page's tab and dialogs over a reload, and its theme and language for good.
// A browser may be set to store nothing, and then throws. The page works without storage.

/** @import { Place } from "./wire" */

const PLACE = `place ${location.pathname}`;
const PREFERENCES = ["theme", "language"];

/** @returns {Place} where this tab was before a reload, with the latest preferences */
export function storedPlace() {
  try {
    return withPreferences(JSON.parse(sessionStorage.getItem(PLACE) ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {Place} place @returns {Place} */
export function withPreferences(place) {
  const values = { ...place.values };
  try {
    for (const name of PREFERENCES) {
      const value = localStorage.getItem(name);
      if (value !== null) values[name] = value;
    }
  } catch {}
  return { ...place, values };
}

/** @param {Place} place @param {Place} previous */
export function storePlace(place, previous) {
  try {
    sessionStorage.setItem(PLACE, JSON.stringify(place));
    // Only a change is stored, so that an older tab does not overwrite a newer choice.
    for (const name of PREFERENCES) {
      const value = place.values?.[name] ?? "";
      if (value !== (previous.values?.[name] ?? "")) localStorage.setItem(name, value);
    }
  } catch {}
}
