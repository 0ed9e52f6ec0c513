"use strict";

const byId = (id) => document.getElementById(id);
const exercise = JSON.parse(byId("exercise").textContent);

// t chooses between the English and the French of a text.
const t = (en, fr) => (document.documentElement.lang === "fr" ? fr : en);

// element makes one. Strings among its children stay text.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// say shows a message in the status line, in a way that follows a change of language.
function say(en = "", fr = "") {
  byId("status").replaceChildren(...Object.entries({ en, fr }).map(([lang, text]) => Object.assign(element("span", "version", text), { lang })));
}

// ask puts a question. It resolves to null if it is cancelled, and else to the text of its field, which it has only if one is suggested.
function ask(question, action, suggestion) {
  const dialog = byId("dialog"), field = byId("answer");
  byId("question").textContent = question;
  byId("agree").textContent = action;
  field.hidden = suggestion === undefined;
  field.value = suggestion ?? "";
  dialog.returnValue = "";
  dialog.showModal();
  (field.hidden ? byId("cancel") : field).focus();
  field.setSelectionRange(0, 0); // what is suggested is the end of the answer
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue ? field.value : null)));
}

function show(view) {
  document.body.dataset.view = view;
  if (view !== "code") document.body.dataset.beside = view; // what a wide screen shows beside the editor
  for (const button of byId("views").children) button.ariaPressed = button.dataset.view === document.body.dataset.beside || button.dataset.view === view;
}

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const raw = atob(text), bytes = new Uint8Array(raw.length);
  for (let i = 0; i < raw.length; i++) bytes[i] = raw.charCodeAt(i);
  return bytes;
}
