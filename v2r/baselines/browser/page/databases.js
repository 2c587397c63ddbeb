// What the app keeps in IndexedDB, one line for each record.

export const storedInDatabases = (() => {
  const open = IDBFactory.prototype.open;
  const resultOf = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  function plain(_, value) {
    if (value instanceof Blob) return `${value.size} bytes of ${value.type}`;
    if (value instanceof ArrayBuffer) return [...new Uint8Array(value)];
    if (value instanceof Map || value instanceof Set) return [...value];
    return typeof value === 'bigint' ? `${value}n` : value;
  }

  function textOf(value) {
    try {
      return JSON.stringify(value, plain);
    } catch {
      return 'a value that contains itself';
    }
  }

  async function linesOf(database, name) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
    const place = `IndexedDB ${database.name}/${name}`;
    return keys.map((key, index) => `${place} ${textOf(key)}=${textOf(values[index])}`);
  }

  return async () => {
    const lines = [];
    for (const { name } of location.origin === 'null' ? [] : await indexedDB.databases()) {
      const database = await resultOf(open.call(indexedDB, name));
      for (const store of database.objectStoreNames) lines.push(await linesOf(database, store));
      database.close();
    }
    return lines.flat();
  };
})();
