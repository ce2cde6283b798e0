// @ts-check
// JSON values kept on the phone. Where the browser refuses to store one, memory stands in.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
function save(key) {
  const text = unsaved.get(key);
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    unsaved.delete(key);
  } catch {
    // It stays in memory.
  }
}

export const storage = {
  /** @param {string} key */
  read(key) {
    try {
      return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  },
  /** @type {(key: string, value: unknown) => void} */
  write(key, value) {
    if (value) unsaved.set(key, JSON.stringify(value));
    else unsaved.delete(key);
    // This write may make room for what was refused before.
    for (const one of new Set([key, ...unsaved.keys()])) save(one);
  },
  keys() {
    try {
      return [...new Set([...unsaved.keys(), ...Object.keys(localStorage)])];
    } catch {
      return [...unsaved.keys()];
    }
  },
  // Other tabs get the browser's own "storage" event.
  announce: () => void dispatchEvent(new Event("queue:changed")),
  isLasting: () => !unsaved.size,
};

// crypto.randomUUID needs HTTPS.
export function newId(pattern = "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx") {
  const bytes = crypto.getRandomValues(new Uint8Array(pattern.length));
  return pattern.replace(/x/g, (_, at) => (bytes[at] % 16).toString(16));
}

export const newSessionKey = () => newId("x".repeat(32));
