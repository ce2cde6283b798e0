// @ts-check
// JSON values kept on the phone. Where the browser refuses to store one, memory stands in.

/** @type {Map<string, string>} */
const unsaved = new Map();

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
    unsaved.delete(key);
    try {
      if (value) localStorage.setItem(key, JSON.stringify(value));
      else localStorage.removeItem(key);
    } catch {
      if (value) unsaved.set(key, JSON.stringify(value));
    }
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
