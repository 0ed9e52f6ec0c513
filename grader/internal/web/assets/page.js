// This file ties the parts of the page to its buttons and keys.

const mostOpened = 8 << 20; // bytes of a file

function setLanguage(code) {
  document.documentElement.lang = code;
  document.title = document.querySelector(`h1 [lang=${code}]`).textContent;
}

function sayUnavailable() {
  say("This browser cannot start the grader, or the page is damaged. You can still write your code and download it.",
    "Ce navigateur ne peut pas lancer le correcteur, ou la page est abîmée. Vous pouvez tout de même écrire votre code et le télécharger.");
}

// job has the engine do something, and resolves to its reply, or to null if it did not finish.
async function job(request, hear) {
  const asked = engine.ask(request, hear);
  byId("stop").disabled = false;
  const reply = await asked;
  if (reply.replaced) return null;
  if (document.activeElement === byId("stop")) byId("check").focus();
  byId("stop").disabled = true;
  if (reply.stopped) say("Stopped.", "Arrêté.");
  else if (reply.crashed) say("The code used up the browser's memory or stack. Look for a loop or a recursion that never ends.", "Le code a épuisé la mémoire ou la pile du navigateur. Cherchez une boucle ou une récursion sans fin.");
  else if (reply.unavailable) sayUnavailable();
  else if (reply.error) say(reply.error, reply.error);
  else return say(), reply;
  return null;
}

let checked = null; // the last reply to a check

async function check() {
  say("Checking…", "Vérification…");
  const sent = JSON.stringify(work.files), reply = await job({ check: { files: work.files } });
  if (!reply) return;
  checked = reply;
  byId("feedback").innerHTML = reply.feedback; // the engine's templates have escaped it
  byId("stale").hidden = sent === JSON.stringify(work.files);
  work.mark(reply.problems);
  show("results");
  byId("results").scrollTo(0, 0);
  say(reply.summary, reply.summary);
}

async function run() {
  show("console");
  say("Running…", "Exécution…");
  const reply = await job({ run: { files: work.files, ...terminal.begin() } }, (message) => terminal.hear(message));
  if (reply) {
    terminal.end(reply.summary, reply.failed, reply.written);
    work.mark(reply.problems);
  } else if (!engine.busy) {
    terminal.end(byId("status").innerText, true);
  } else {
    byId("prompt").hidden = true;
  }
}

async function format() {
  const file = work.editor.file, before = file.text;
  if (file.given || !file.name.endsWith(".go")) return;
  const reply = await job({ format: file });
  if (!reply || file.text !== before) return;
  if (reply.problems) {
    work.editor.mark(file, reply.problems);
    work.goTo(reply.problems[0]);
  } else {
    work.editor.replace(file, reply.files[0].text);
  }
}

async function openFiles(chosen) {
  const large = chosen.find((file) => file.size > mostOpened);
  if (large) return say(`${large.name} is too large.`, `${large.name} est trop gros.`);
  const uploads = await Promise.all(chosen.map(async (file) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }));
  const reply = uploads.length > 0 && await job({ open: { uploads, names: work.files.map((file) => file.name) } });
  if (reply) await work.take(reply.files ?? []);
}

// A link of the feedback leads to a line of the code, or to a question. A button replays a case.
function followFeedback(event) {
  const link = event.target.closest("a"), button = event.target.closest("[data-replay]");
  if (button) {
    terminal.replay(checked.launches[button.dataset.replay]);
    run();
    byId("output").focus();
  } else if (link) {
    event.preventDefault();
    const [, file, line] = link.hash.match(/^#f(\d+)-l(\d+)$/) ?? [];
    if (line) return work.goTo({ file: checked.names[file], line: Number(line) });
    const question = byId(link.hash.slice(1));
    question.tabIndex = -1;
    question.focus();
    question.scrollIntoView();
  }
}

function followShortcut(event) {
  if (event.key === "Escape" && byId("menu").open) {
    byId("menu").open = false;
    byId("menu").firstElementChild.focus();
  }
  if (!(event.ctrlKey || event.metaKey) || event.altKey || byId("dialog").open) return;
  const action = { enter: event.shiftKey ? run : check, s: () => work.download() }[event.key.toLowerCase()];
  if (action) event.preventDefault(), action();
}

const spoken = [Store.language, exercise.language, ...navigator.languages.map((tag) => tag.slice(0, 2))].find((code) => code === "en" || code === "fr");
setLanguage(spoken ?? document.documentElement.lang);
show("statement");

const work = new Work();
const engine = new Engine();
const terminal = new Terminal((line) => engine.tell({ line: { text: line ?? "" } }));

for (const block of document.querySelectorAll("#statement code.language-go")) {
  block.replaceChildren(...paint(block.textContent).flatMap((line, i) => [i > 0 ? "\n" : "", ...painted(line)]));
}
for (const [id, action] of Object.entries({
  check, run, format,
  stop: () => engine.stop(),
  undo: () => work.editor.travel("past", "future"),
  redo: () => work.editor.travel("future", "past"),
  download: () => work.download(),
  open: () => byId("chooser").click(),
  add: () => work.add(),
  remove: () => work.remove(),
  restart: () => work.restart(),
  forget: () => work.forget(),
  views: (event) => event.target.closest("button") && show(event.target.closest("button").dataset.view),
  feedback: followFeedback,
  language: () => {
    setLanguage((Store.language = t("fr", "en")));
    if (checked && !engine.busy && document.body.dataset.beside === "results") check();
  },
})) byId(id).addEventListener("click", action);

byId("launch").onsubmit = (event) => (event.preventDefault(), run());
byId("chooser").onchange = async ({ target }) => {
  await openFiles([...target.files]);
  target.value = "";
};
addEventListener("click", (event) => {
  if (event.target.closest("#menu summary")) return;
  if (byId("menu").contains(document.activeElement)) byId("menu").firstElementChild.focus();
  byId("menu").open = false;
}, { capture: true });
addEventListener("keydown", followShortcut);
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => event.dataTransfer.files.length > 0 && (event.preventDefault(), openFiles([...event.dataTransfer.files])));

say("Starting…", "Démarrage…");
engine.ready.then((works) => {
  document.body.dataset.ready = works;
  if (!engine.busy) works ? say() : sayUnavailable();
});
