// JSON values kept on the phone. Where the browser refuses to store one, memory stands in.
const unsaved = new Map();

export const storage = {
  read(key) {
    try {
      return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key));
    } catch {
      return null;
    }
  },
  write(key, value) {
    try {
      if (value) localStorage.setItem(key, JSON.stringify(value));
      else localStorage.removeItem(key);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, JSON.stringify(value));
    }
  },
  // The sessions that have a value under "ID:name".
  idsWith(name) {
    let keys = [...unsaved.keys()];
    try {
      keys = [...keys, ...Object.keys(localStorage)];
    } catch {}
    return keys.filter((key) => key.endsWith(`:${name}`)).map((key) => key.split(":")[0]);
  },
  isLasting: () => !unsaved.size,
};

// crypto.randomUUID needs HTTPS.
export function newId(pattern = "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx") {
  return pattern.replace(/x/g, () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16));
}

export const newSessionKey = () => newId("x".repeat(32));
