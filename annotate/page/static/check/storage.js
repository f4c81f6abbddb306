// What the teacher's browser keeps, as keys and values. None of it goes to the server's disk.

const NAME = "geogloss-marking";

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(NAME);
  return done(opening);
}

const database = await open().catch(() => null);

/** @returns {Promise<[string, any][]>} */
export async function readAll() {
  if (!database) return [];
  const store = database.transaction(NAME).objectStore(NAME);
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  return keys.map((key, n) => [String(key), values[n]]);
}

/**
 * Make some changes as one. Resolves to whether they are stored: a browser may refuse any.
 * @param {(store: IDBObjectStore) => void} change
 * @returns {Promise<boolean>}
 */
export const write = (change) =>
  new Promise((resolve) => {
    if (!database) return resolve(false);
    const transaction = database.transaction(NAME, "readwrite");
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
    change(transaction.objectStore(NAME));
  }).catch(() => false);
