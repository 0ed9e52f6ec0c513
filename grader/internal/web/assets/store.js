// The work is kept in the browser's local storage, under the name of the exercise. Two exercises may
// bear one name, so each entry lists its questions, and is this exercise's if they share half of them.
class Store {
  #key;
  works = true; // false once the browser has refused

  // changed is called when another tab has saved or cleared the same work.
  constructor(changed) {
    const prefix = `bareme/${exercise.name}/`;
    this.#key = this.#try(() => {
      localStorage.setItem("bareme/test", "");
      localStorage.removeItem("bareme/test");
      return Object.keys(localStorage).sort().find((key) => key.startsWith(prefix) && Store.#fits(Store.#read(key)));
    }) ?? prefix + exercise.questions.join(" ");
    addEventListener("storage", (event) => (event.key === this.#key || event.key === null) && changed());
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
    return shared > 0 && 2 * shared >= Math.min(questions.length, exercise.questions.length);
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

  // load returns the saved files, or null.
  load() {
    return Store.#read(this.#key)?.files ?? null;
  }

  save(files) {
    this.#try(() => localStorage.setItem(this.#key, JSON.stringify({ format: 1, questions: exercise.questions, files })));
  }

  clear() {
    this.#try(() => localStorage.removeItem(this.#key));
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
