// The records in IndexedDB. A change is read and written in one transaction, so tabs never overwrite each other.
const NAME = "fuhan";
const VERSION = 1;
const RECORDS = "records";

let connection = null;

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(RECORDS, { keyPath: "id" });
  const database = await resultOf(request);
  database.onversionchange = () => database.close(); // for a later release, in another tab
  return database;
}

/** Browsers close the connection of a page that has been in the background, so it gets a second try. */
async function begin(mode) {
  const on = (database) => database.transaction(RECORDS, mode, { durability: "strict" });
  connection ??= connect();
  try {
    return on(await connection);
  } catch {
    connection = connect();
    return on(await connection);
  }
}

export const read = async (id) => resultOf((await begin("readonly")).objectStore(RECORDS).get(id));
export const everything = async () => resultOf((await begin("readonly")).objectStore(RECORDS).getAll());

/**
 * Replaces each of these records by `change(record, id)`, where undefined stands for none.
 * Resolves to the ids that changed, once they are on disk.
 */
export async function update(ids, change) {
  const transaction = await begin("readwrite");
  const records = transaction.objectStore(RECORDS);
  const changed = [];
  for (const id of new Set(ids)) {
    records.get(id).onsuccess = ({ target: { result: before } }) => {
      const after = change(before, id);
      if (after === before) return;
      changed.push(id);
      if (after) records.put(after);
      else records.delete(id);
    };
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(changed);
    transaction.onabort = () => reject(transaction.error);
  });
}
