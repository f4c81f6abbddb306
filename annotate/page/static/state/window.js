// Small things that one window remembers over a reload. A framed page may be refused even those.

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`geogloss-${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function memorise(name, value) {
  try {
    sessionStorage.setItem(`geogloss-${name}`, JSON.stringify(value));
  } catch {
    // It then lasts until the reload.
  }
}
