
// Each .drop of a form takes files, by a drop or from a button. They are sent when the form is.

const picked = new WeakMap(); // for each zone, a Map from a path to its file

function pick(zone, files) {
  const all = new Map([...(zone.hasAttribute("data-many") && files.length ? picked.get(zone) ?? [] : []), ...files]);
  picked.set(zone, all);
  const tops = [...new Set([...all.keys()].map((path) => path.split("/")[0]))];
  const output = zone.querySelector("output");
  output.textContent = tops.slice(0, 5).join(", ") + (tops.length > 5 ? ", …" : "") + (all.size > 1 ? ` (${all.size} ${output.dataset.files})` : "");
  zone.querySelector(".clear").hidden = all.size === 0;
}

// A repository's history is large, and nothing is graded in it.
const isWanted = (path) => !path.split("/").includes(".git");

async function filesUnder(entry) {
  if (!isWanted(entry.fullPath)) return [];
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((done, fail) => entry.file(done, fail))]];
  const reader = entry.createReader(), found = [];
  for (let some; (some = await new Promise((done, fail) => reader.readEntries(done, fail))).length;) {
    found.push(...await Promise.all(some.map(filesUnder)));
  }
  return found.flat();
}

// filesOf returns the body of a form that has files, or an Error if they pass a limit.
function filesOf(form) {
  const body = new FormData(form);
  let bytes = 0, count = 0;
  for (const zone of form.querySelectorAll(".drop")) {
    for (const [path, file] of picked.get(zone) ?? []) {
      body.append(zone.dataset.field, file, encodeURIComponent(path));
      bytes += file.size + encodeURIComponent(path).length + 200; // with its headers
      count++;
    }
  }
  if (bytes > form.dataset.bytes) return new Error(form.dataset.tooLarge);
  return count > form.dataset.files ? new Error(form.dataset.tooMany) : body;
}

addEventListener("change", ({target}) => {
  if (target.type !== "file" || !target.files.length) return;
  pick(target.closest(".drop"), [...target.files].map((file) => [file.webkitRelativePath || file.name, file]).filter(([path]) => isWanted(path)));
  target.value = "";
});

addEventListener("click", ({target}) => target.matches(".drop .clear") && pick(target.closest(".drop"), []));

// Files that miss the zones are taken for students' work, rather than opened in place of the app.
const zoneOf = (event) => event.dataTransfer.types.includes("Files") && (event.target.closest?.(".drop") ?? find(".drop"));
const light = (lit) => findAll(".drop").forEach((zone) => zone.classList.toggle("lit", zone === lit));

addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  light(zoneOf(event));
});
addEventListener("dragleave", () => light());
addEventListener("drop", (event) => {
  const zone = zoneOf(event);
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  light();
  if (!zone) return;
  const reading = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry ? filesUnder(entry) : [[item.getAsFile().name, item.getAsFile()]];
  });
  Promise.all(reading).then((files) => pick(zone, files.flat()), (error) => tell("", error.message));
});
