
// Every change is a form, which is posted without leaving the page. The reply is a line of JSON for each
// step of progress, then one for the end. A form with data-keep is also posted when the teacher leaves it.

const find = (selector) => document.querySelector(selector);
const findAll = (selector) => [...document.querySelectorAll(selector)];

// A tab remembers what it can undo, and what to say on its next page.
const session = {
  get(key, otherwise) {
    try { return JSON.parse(sessionStorage.getItem(key)) ?? otherwise; } catch { return otherwise; }
  },
  set(key, value) {
    try { sessionStorage.setItem(key, JSON.stringify(value)); } catch { /* only undoing is lost */ }
  },
};
const undoKey = find("#undo").action;

function tell(said = "", error = "") {
  find("#said").replaceWith(Object.assign(find("#said").cloneNode(), {textContent: said})); // a new one fades anew
  find("#error").textContent = error;
}

// While it is busy the page takes no key, so that no mark goes to an answer that the teacher has not seen.
const isBusy = () => document.body.hasAttribute("aria-busy");

async function busy(work) {
  if (isBusy()) return;
  document.body.setAttribute("aria-busy", "true");
  const slow = setTimeout(() => showProgress({}), 400);
  let leaving = false;
  try {
    leaving = await work();
  } catch {
    tell("", find("#error").dataset.gone);
  }
  clearTimeout(slow);
  find("#progress").hidden = true;
  if (!leaving) document.body.removeAttribute("aria-busy");
}

function showProgress({done = 0, total}) {
  const [bar, label] = find("#progress").children;
  if (total) Object.assign(bar, {max: total, value: done});
  else if (find("#progress").hidden) bar.removeAttribute("value");
  else return;
  label.textContent = total ? `${label.dataset.grading} ${done} / ${total}` : label.dataset.sending;
  find("#progress").hidden = false;
}

// post returns the last line of the reply.
async function post(action, body, keepalive = false) {
  const headers = {"Accept-Language": document.documentElement.lang};
  const reader = (await fetch(action, {method: "POST", headers, body, keepalive})).body.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = ""; ;) {
    const {value, done} = await reader.read();
    if (done) throw new Error("the reply was cut short");
    const lines = (text + value).split("\n");
    text = lines.pop();
    for (const line of lines.map((json) => JSON.parse(json))) {
      if (line.over || line.error) return line;
      if (!find("#progress").hidden) showProgress(line);
    }
  }
}

const fields = (form, button) => new URLSearchParams(new FormData(form, button));
const shownAs = new WeakMap();
// Ticking a student only says who is to get what is typed.
const typedIn = (form) => JSON.stringify([...fields(form)].filter(([name]) => name !== "student"));
const unsaved = () => findAll("form[data-keep]").filter((form) => shownAs.get(form) !== typedIn(form));

async function save(form, button, keepalive) {
  const body = form.dataset.bytes ? filesOf(form) : fields(form, button);
  const end = body instanceof Error ? {error: body.message} : await post(form.action, body, keepalive);
  if (!end.error) shownAs.set(form, typedIn(form));
  if (end.final) session.set(undoKey, []);
  if (end.undo) session.set(undoKey, [...session.get(undoKey, []), end.undo]);
  return end;
}

// saveOthers reports whether all that was typed elsewhere on the page is now saved.
async function saveOthers(except, keepalive) {
  for (const form of unsaved().filter((form) => form !== except)) {
    const end = await save(form, null, keepalive);
    if (end.error) return fail(end).then(() => false);
  }
  return true;
}

// After an error the page keeps what was typed. One that is out of date is shown again around it.
async function fail(end) {
  if (end.stale) {
    const typed = find("#comment")?.value !== find("#comment")?.defaultValue && find("#comment").value;
    await swap(location.href);
    if (typed) end.error += `\n${find("#comment")?.labels[0].firstChild.data.trim() ?? ""} — ${typed}`;
  }
  tell("", end.error);
  findAll("[data-after-error]").forEach((part) => part.hidden = false);
}

// go shows a page, and reports whether that takes a new document.
async function go(address, said) {
  const url = new URL(address || location.href, location.href);
  if (url.pathname === location.pathname && !find("#grid, #trouble")) {
    await swap(url);
    tell(said);
    return false;
  }
  session.set("said", said);
  if (address) location.assign(url);
  else location.reload();
  return true;
}

async function swap(url) {
  const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
  if (page.documentElement.lang !== document.documentElement.lang) return location.assign(url);
  find("main").replaceWith(page.querySelector("main"));
  document.title = page.title;
  history.replaceState(null, "", url);
  arrive();
}

function arrive() {
  if (find("main").dataset.address) history.replaceState(null, "", find("main").dataset.address);
  findAll("select[data-works]").forEach((list) => list.replaceChildren(find("#works").content.cloneNode(true)));
  findAll("form[data-keep]").forEach((form) => shownAs.set(form, typedIn(form)));
  find("#undo button").disabled = session.get(undoKey, []).length === 0;
  dispatchEvent(new Event("arrive"));
}

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  busy(async () => {
    if (!await saveOthers(form)) return false;
    const end = form.id === "undo" ? await undo(form) : await save(form, event.submitter);
    if (end.error) return fail(end);
    if (form.id !== "quit") return go(end.next, end.said);
    document.body.replaceChildren(Object.assign(document.createElement("p"), {className: "aside", textContent: end.said}), find("#tray"));
    tell();
  });
});

async function undo(form) {
  const steps = session.get(undoKey, []);
  const end = await post(form.action, new URLSearchParams({step: steps.pop()}));
  if (!end.error || end.stale) session.set(undoKey, steps);
  return end;
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || link.getAttribute("href").startsWith("#")) return;
  if (!link.hasAttribute("download") && unsaved().length === 0 && !link.closest("#marking")) return;
  event.preventDefault();
  busy(async () => await saveOthers() && (link.hasAttribute("download") ? download(link) : go(link.href)));
});

// A file is fetched first, so that an error is shown rather than saved.
async function download(link) {
  const reply = await fetch(link.href);
  if (!reply.ok) return tell("", await reply.text());
  const href = URL.createObjectURL(await reply.blob());
  Object.assign(document.createElement("a"), {href, download: link.download}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  await swap(location.href);
}

addEventListener("keydown", (event) => {
  const field = event.target.closest("input, textarea");
  const isTyping = field && field.type !== "checkbox" && field.value !== field.defaultValue;
  if (event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey && !isTyping) {
    event.preventDefault();
    find("#undo button").click();
  }
});

// Choosing a name also chooses the answer that it belongs to.
addEventListener("input", (event) => {
  const choice = event.target.closest(".doubt p")?.querySelector("[type=radio]");
  if (choice) choice.checked = true;
});

addEventListener("pagehide", () => saveOthers(null, true));

// A page that comes back from the browser's history may be out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());

addEventListener("DOMContentLoaded", () => {
  tell(session.get("said", ""));
  session.set("said", "");
  arrive();
  find("form[data-at-once]")?.requestSubmit();
});
