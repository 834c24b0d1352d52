// Looking into the browser's storage, and making it fail.

/** The keys and texts of the saves in the database. */
export function storedGames(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("laukums"));
    const saves = database.transaction("saves").objectStore("saves");
    const [keys, texts] = await Promise.all([answer(saves.getAllKeys()), answer(saves.getAll())]);
    database.close();
    return keys.map((key, index) => [key, texts[index]]);
  });
}

/** Puts values into web storage as an earlier release left them. The page must not be running. */
export async function leaveBehind(page, local, session = {}) {
  await page.goto("./404.html");
  await page.evaluate(
    ([local, session]) => {
      Object.assign(localStorage, local);
      Object.assign(sessionStorage, session);
    },
    [local, session],
  );
}

/** From the next load on, while `window.isFull` is set, the database and web storage take nothing. */
export function allowFilling(page) {
  return page.addInitScript(() => {
    const refusing = (write) =>
      function (...values) {
        if (window.isFull) throw new DOMException("The quota has been exceeded", "QuotaExceededError");
        return write.apply(this, values);
      };
    Storage.prototype.setItem = refusing(Storage.prototype.setItem);
    IDBObjectStore.prototype.put = refusing(IDBObjectStore.prototype.put);
  });
}

export const setFull = (page, isFull) => page.evaluate((isFull) => (window.isFull = isFull), isFull);

/** From the next load on. */
export function block(page, names = ["localStorage", "indexedDB"]) {
  return page.addInitScript((names) => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of names) Object.defineProperty(window, name, { get });
  }, names);
}

/** Keeps every write to the database waiting, for as long as this page is open. */
export function stallDatabase(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("laukums").onsuccess = ({ target }) => {
          const saves = target.result.transaction(["saves", "listings"], "readwrite").objectStore("saves");
          const spin = () => (saves.get("").onsuccess = spin);
          resolve(void spin());
        };
      }),
  );
}
