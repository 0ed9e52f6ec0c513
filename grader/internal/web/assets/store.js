// The work is kept in the browser's local storage, under the name of the exercise. Two exercises may bear one name, and
// a teacher may mend one. So an entry is this exercise's if it has half of its questions, and its title or its starter.
class Store {
  static #prefix = `bareme/${exercise.name}/`;
  static #traits = { questions: exercise.questions, title: byId("title").textContent, starter: Store.#digest(exercise.starter) };
  works = true; // false once the browser has refused

  // changed is called when another tab may have saved or cleared the same work.
  constructor(changed) {
    this.#try(() => {
      localStorage.setItem("bareme/test", "");
      localStorage.removeItem("bareme/test");
    });
    addEventListener("storage", ({ key }) => (key === null || key.startsWith(Store.#prefix)) && changed());
  }

  static #digest(value) {
    return crc32(new TextEncoder().encode(JSON.stringify(value))) >>> 0;
  }

  // The key is looked for each time, since another copy of the page may have been the first to save.
  static #key() {
    const found = Object.keys(localStorage).sort().find((key) => key.startsWith(Store.#prefix) && Store.#fits(Store.#read(key)));
    return found ?? Store.#prefix + Store.#digest(Store.#traits);
  }

  static #read(key) {
    try {
      const saved = JSON.parse(localStorage.getItem(key));
      return saved.files.every((file) => typeof file.name === "string" && typeof file.text === "string") && saved.files.length > 0 ? saved : null;
    } catch {
      return null;
    }
  }

  static #fits(saved) {
    const questions = saved?.questions ?? [], shared = exercise.questions.filter((id) => questions.includes(id)).length;
    if (shared === 0 || 2 * shared < Math.min(questions.length, exercise.questions.length)) return false;
    return saved.title === undefined || saved.title === Store.#traits.title || saved.starter === Store.#traits.starter;
  }

  #try(action) {
    try {
      const value = action();
      this.works = true;
      return value;
    } catch {
      this.works = false;
    } finally {
      byId("no-storage").hidden = this.works;
    }
  }

  // load returns the saved files, or null. A storage that is full can still be read.
  load() {
    try {
      return Store.#read(Store.#key())?.files ?? null;
    } catch {
      return null;
    }
  }

  save(files) {
    this.#try(() => localStorage.setItem(Store.#key(), JSON.stringify({ format: 1, ...Store.#traits, files })));
  }

  clear() {
    this.#try(() => localStorage.removeItem(Store.#key()));
  }

  // The language is the same for every exercise, and is not worth a warning.
  static get language() {
    try {
      return localStorage.getItem("bareme/language");
    } catch {
      return null;
    }
  }

  static set language(code) {
    try {
      localStorage.setItem("bareme/language", code);
    } catch {}
  }
}
