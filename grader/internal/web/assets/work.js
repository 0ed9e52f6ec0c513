const folder = (path) => path.split("/").slice(0, -1).join("/");

// declarations returns the functions and the types of a file, each after the name of its folder.
const declarations = ({ name, text }) => Array.from(bare(text).matchAll(/^(?:func|type) +([\p{L}\d_]+)/gmu), (match) => `${folder(name)}/${match[1]}`);

// Work is the student's files, with those that the exercise gives them to read.
class Work {
  files = [];
  #given = exercise.given.map((name) => ({ name, text: new TextDecoder().decode(fromBase64(exercise.pack[name])), given: true }));
  #store = new Store(() => this.#unsaved || this.#load());
  #unsaved = false; // neither stored nor downloaded
  editor = new Editor(() => this.#save());

  constructor() {
    this.#load();
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault());
  }

  // load keeps the files that are there already, so that their changes can still be undone.
  #load() {
    const wanted = this.#store.load() ?? exercise.starter;
    this.files = wanted.map(({ name, text }) => Object.assign(this.find(name) ?? { name }, { text }));
    this.#changed();
    this.open(this.files.includes(this.editor.file) ? this.editor.file : this.files[0]);
  }

  #changed() {
    byId("stale").hidden = !byId("feedback").querySelector(".question");
  }

  #save() {
    this.#store.save(this.files);
    this.#unsaved = !this.#store.works;
    this.#changed();
  }

  find(name) {
    return this.files.find((file) => file.name === name);
  }

  open(file) {
    const focused = byId("files").contains(document.activeElement);
    this.editor.open(file);
    byId("files").replaceChildren(...[...this.files, ...this.#given].map((each) => {
      const tab = element("button", each.given ? "given" : "", each.name);
      tab.ariaPressed = each === file;
      tab.title = each.given ? t("Given with the exercise: it cannot be changed", "Fourni avec l'exercice : il n'est pas modifiable") : "";
      tab.onclick = () => this.open(each);
      return tab;
    }));
    const shown = byId("files").querySelector("[aria-pressed=true]");
    shown.scrollIntoView({ block: "nearest" });
    if (focused) shown.focus();
    byId("remove").disabled = Boolean(file.given) || this.files.length === 1;
  }

  // mark shows each problem in its file, and takes away the earlier ones.
  mark(problems = []) {
    for (const file of this.files) this.editor.mark(file, problems.filter((problem) => problem.file === file.name));
  }

  goTo({ file, line, column }) {
    if (!this.find(file)) return;
    show("code");
    if (this.editor.file !== this.find(file)) this.open(this.find(file));
    this.editor.goTo(line, column);
  }

  #put(name, text) {
    if (this.find(name)) this.editor.replace(this.find(name), text);
    else this.files.push({ name, text });
    this.#save();
    show("code");
    this.open(this.find(name));
  }

  // take adds the files that the student has opened. A file of the starter that is as it was goes, if they declare the same things.
  async take(opened) {
    opened = opened.filter(({ name }) => !this.#given.some((file) => file.name === name));
    if (opened.length === 0) return say("There is nothing of yours to open there.", "Il n'y a là rien à vous à ouvrir.");
    const isStarter = ({ name, text }) => exercise.starter.some((file) => file.name === name && file.text === text);
    const lost = opened.filter(({ name, text }) => this.find(name) && this.find(name).text !== text && !isStarter(this.find(name)));
    const names = lost.map((file) => file.name).join(", ");
    if (names && await ask(t(`This replaces what you have written in ${names}.`, `Cela remplace ce que vous avez écrit dans ${names}.`), t("Replace", "Remplacer")) === null) return;
    const declared = opened.flatMap(declarations);
    const isSuperseded = (file) => isStarter(file) && !opened.some(({ name }) => name === file.name) && declarations(file).some((each) => declared.includes(each));
    this.files = this.files.filter((file) => !isSuperseded(file));
    for (const { name, text } of opened.reverse()) this.#put(name, text);
  }

  async add() {
    const name = (await ask(t("The name of the new file:", "Le nom du nouveau fichier :"), t("Add", "Ajouter"), ".go"))?.trim();
    if (name === undefined) return;
    if (!name.split("/").every((part) => /^[\p{L}\d][\p{L}\d_. -]*$/u.test(part)) || name.endsWith("_test.go")) {
      return say("A file needs a plain name, such as tools.go or geo/point.go, and cannot be a test.", "Un fichier doit avoir un nom simple, comme outils.go ou geo/point.go, et ne peut pas être un test.");
    }
    if ([...this.files, ...this.#given].some((file) => file.name.toLowerCase() === name.toLowerCase())) return say(`There is already a file ${name}.`, `Il y a déjà un fichier ${name}.`);
    const clause = this.files.find((file) => folder(file.name) === folder(name))?.text.match(/^package .*/m)?.[0];
    this.#put(name, name.endsWith(".go") ? `${clause ?? "package " + (name.split("/").at(-2) ?? "main")}\n\n` : "");
    this.editor.goTo(3);
  }

  async remove() {
    const file = this.editor.file;
    if (await ask(t(`${file.name} will be deleted for good.`, `${file.name} sera supprimé pour de bon.`), t("Delete", "Supprimer")) === null) return;
    this.files = this.files.filter((each) => each !== file);
    this.#save();
    this.open(this.files[0]);
  }

  async restart() {
    const warning = t("All that you have written will be replaced by the starter. Download it first if you want to keep it.",
      "Tout ce que vous avez écrit sera remplacé par le fichier de départ. Téléchargez-le d'abord si vous voulez le garder.");
    if (await ask(warning, t("Go back to the starter", "Revenir au départ")) === null) return;
    this.files = this.files.filter(({ name }) => exercise.starter.some((file) => file.name === name));
    for (const { name, text } of [...exercise.starter].reverse()) this.#put(name, text);
  }

  // forget reloads the page, so that nothing is left of the work in the results or in the history either.
  async forget() {
    const warning = t("Your work on this exercise will be cleared from this computer, for good. Download it first if you want to keep it.",
      "Votre travail sur cet exercice sera effacé de cet ordinateur, pour de bon. Téléchargez-le d'abord si vous voulez le garder.");
    if (await ask(warning, t("Clear", "Effacer")) === null) return;
    this.#store.clear();
    this.#unsaved = false;
    location.reload();
  }

  download() {
    const [first] = this.files, alone = this.files.length === 1 && !first.name.includes("/");
    const link = element("a");
    link.download = alone ? first.name : `${exercise.name}.zip`;
    link.href = URL.createObjectURL(alone ? new Blob([first.text], { type: "application/octet-stream" }) : zip(this.files));
    link.click();
    this.#unsaved = false;
    say(`Downloaded ${link.download}: that is the file to hand in.`, `${link.download} est téléchargé : c'est le fichier à rendre.`);
  }
}
