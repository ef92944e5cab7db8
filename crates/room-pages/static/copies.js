// Keeps a copy in IndexedDB of what a room's page writes to localStorage. Chromium takes that to disk
// only about once a minute, so a browser that is killed would forget its seat, or a host's key.
(() => {
  const STORE = "copies";
  /** The page starts without its copies if the database takes longer than this to open. */
  const PATIENCE_MS = 2000;
  /** @type {Map<string, string>} The copies, as the page found them. */
  const found = new Map();
  /** @type {Map<string, string | undefined>} */
  const unwritten = new Map();

  /**
   * Each use has a connection of its own, since Safari closes that of a tab in the background.
   * @param {(store: IDBObjectStore) => void} use
   * @returns {Promise<void>} It never fails: without copies, the page still has localStorage.
   */
  function withStore(use) {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open("dial2048-rooms");
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      opening.onerror = reject;
      opening.onsuccess = () => {
        const transaction = opening.result.transaction(STORE, "readwrite");
        transaction.oncomplete = transaction.onabort = resolve;
        use(transaction.objectStore(STORE));
        opening.result.close();
      };
    }).catch(() => {});
  }

  /** @param {IDBObjectStore} store */
  function writeAll(store) {
    for (const [key, value] of unwritten) {
      if (value === undefined) store.delete(key);
      else store.put([key, value], key);
    }
    unwritten.clear();
  }

  function putBackWhatIsMissing() {
    for (const [key, value] of found) if (localStorage.getItem(key) === null) localStorage.setItem(key, value);
  }

  const reading = withStore((store) => {
    const all = store.getAll();
    all.onsuccess = () => all.result.forEach(([key, value]) => found.set(key, value));
  });

  window.copies = {
    ready: Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
      .then(putBackWhatIsMissing)
      .catch(() => {}),
    read: (key) => found.get(key),
    write(key, value) {
      unwritten.set(key, value);
      withStore(writeAll);
    },
  };
})();
