// Keyed by the session's id, which outlasts its links. Where storage is refused, memory stands in.
const session = document.querySelector("[data-session]").dataset.session;
const unsaved = new Map();

export function stored(name) {
  const key = `${session}:${name}`;
  return {
    read() {
      try {
        return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value) localStorage.setItem(key, JSON.stringify(value));
        else localStorage.removeItem(key);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, JSON.stringify(value));
      }
    },
  };
}
