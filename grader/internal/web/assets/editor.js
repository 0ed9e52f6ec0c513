// The editor is a textarea whose own text is invisible, over the same text in colours. It
// keeps the history of each file itself, since the browser's forgets what a script changes.
class Editor {
  static pause = 700; // in milliseconds; typing within one is undone as a whole
  static depth = 500;
  static outdented = /^\s+([})]|case\s|default:)$/; // a line that begins so is level with the start of its block

  #area = byId("text");
  #lines = byId("lines");
  #drawn = []; // a key for each line
  #histories = new WeakMap();
  #marks = new WeakMap();
  #typedAt = 0;
  #selection = [0, 0]; // before the last change
  #escaped = false;
  file = null;

  // changed is called after each change of a file's text.
  constructor(changed) {
    this.changed = changed;
    this.#area.addEventListener("keydown", (event) => this.#key(event));
    this.#area.addEventListener("beforeinput", (event) => this.#beforeInput(event));
    this.#area.addEventListener("input", (event) => this.#commit(/^(insertText|insertCompositionText|deleteContent)/.test(event.inputType)));
    this.#area.addEventListener("scroll", () => this.#area.scrollTo(0, 0)); // it is the frame around it that scrolls
    for (const type of ["keyup", "click"]) this.#area.addEventListener(type, () => this.#showProblem());
  }

  open(file) {
    if (file !== this.file) byId("editor").scrollTo(0, 0);
    this.file = file;
    this.#area.value = file.text;
    this.#area.readOnly = Boolean(file.given);
    this.#area.ariaLabel = file.name;
    this.#area.setSelectionRange(0, 0);
    this.#typedAt = 0;
    this.#draw();
  }

  // replace gives a file another text, in a way that can be undone.
  replace(file, text) {
    if (text === file.text) return;
    if (file === this.file) {
      const line = this.#caretLine(), top = byId("editor").scrollTop;
      this.#edit(0, this.#area.value.length, text);
      byId("editor").scrollTop = top;
      this.#moveTo(line, 1);
    } else {
      this.#history(file).past.push({ text: file.text, selection: [0, 0] });
      file.text = text;
      this.changed();
    }
  }

  // mark shows problems on the lines of a file. Each has a line, a column and a message.
  mark(file, problems) {
    this.#marks.set(file, problems);
    this.#draw();
  }

  goTo(line, column = 1) {
    this.#area.focus({ preventScroll: true });
    this.#moveTo(line, column, "center");
  }

  // travel undoes a change, from "past" to "future", or does it again.
  travel(from, to) {
    const history = this.#history(this.file), state = history[from].pop();
    if (!state) return;
    history[to].push({ text: this.file.text, selection: [this.#area.selectionStart, this.#area.selectionEnd] });
    this.#area.value = state.text;
    this.#area.setSelectionRange(...state.selection);
    this.#typedAt = 0;
    this.#accept();
    this.#reveal();
  }

  // isCode says whether an offset is in the student's Go, outside any string or comment.
  #isCode(offset) {
    return !this.file.given && this.file.name.endsWith(".go") && bare(this.#area.value.slice(0, offset) + ";").endsWith(";");
  }

  #history(file) {
    if (!this.#histories.has(file)) this.#histories.set(file, { past: [], future: [] });
    return this.#histories.get(file);
  }

  #commit(typed) {
    if (this.#area.value === this.file.text) return;
    const history = this.#history(this.file), now = Date.now();
    if (!typed || now - this.#typedAt > Editor.pause) history.past.push({ text: this.file.text, selection: this.#selection });
    history.past.splice(0, history.past.length - Editor.depth);
    history.future = [];
    this.#typedAt = typed ? now : 0;
    this.#accept();
  }

  // accept takes the area's text as the file's. A mark stays with its line until that line is changed.
  #accept() {
    const before = this.file.text.split("\n"), after = this.#area.value.split("\n"), added = after.length - before.length;
    const first = before.findIndex((line, i) => line !== after[i]);
    const moved = (this.#marks.get(this.file) ?? []).flatMap((mark) => {
      const line = first < 0 || mark.line <= first ? mark.line : mark.line + added;
      return after[line - 1] === before[mark.line - 1] ? [{ ...mark, line }] : [];
    });
    this.file.text = this.#area.value;
    this.mark(this.file, moved);
    this.changed();
  }

  #edit(start, end, text, mode = "end") {
    this.#selection = [this.#area.selectionStart, this.#area.selectionEnd];
    this.#area.setRangeText(text, start, end, mode);
    this.#commit(false);
    this.#reveal();
  }

  #lineStart(offset) {
    return this.#area.value.slice(0, offset).lastIndexOf("\n") + 1;
  }

  #caretLine() {
    return this.#area.value.slice(0, this.#area.selectionEnd).split("\n").length;
  }

  // The column is in bytes, as Go counts it.
  #moveTo(line, column, block) {
    const lines = this.#area.value.split("\n").slice(0, line);
    const start = new TextDecoder().decode(new TextEncoder().encode(lines.pop()).slice(0, Math.max(column - 1, 0)));
    const offset = [...lines, start].join("\n").length;
    this.#area.setSelectionRange(offset, offset);
    this.#reveal(block);
    this.#showProblem();
  }

  // reveal scrolls to the caret, which it finds at the end of a copy of what stands before it on its line.
  #reveal(block = "nearest") {
    const { selectionEnd: caret, value } = this.#area;
    const copy = element("code", "", value.slice(this.#lineStart(caret), caret), element("span", "", " "));
    this.#lines.children[this.#caretLine() - 1]?.firstChild.after(copy);
    byId("editor").scrollLeft = 0;
    copy.lastChild.scrollIntoView({ block });
    copy.remove();
  }

  #key(event) {
    const escaped = this.#escaped, key = event.key.toLowerCase();
    if (event.key !== "Shift") this.#escaped = event.key === "Escape";
    if ((event.ctrlKey || event.metaKey) && !event.altKey && (key === "z" || key === "y")) {
      key === "y" || event.shiftKey ? this.travel("future", "past") : this.travel("past", "future");
    } else if (event.key === "Tab" && !escaped && !this.file.given && !event.ctrlKey && !event.altKey) {
      this.#indent(event.shiftKey);
    } else {
      return;
    }
    event.preventDefault();
  }

  // A keyboard on a screen tells what it types only here.
  #beforeInput(event) {
    const { selectionStart: start, selectionEnd: end, value } = this.#area;
    const line = value.slice(this.#lineStart(start), start);
    this.#selection = [start, end];
    if (event.inputType === "historyUndo") {
      this.travel("past", "future");
    } else if (event.inputType === "historyRedo") {
      this.travel("future", "past");
    } else if (event.inputType === "insertLineBreak" && !this.file.given) {
      this.#breakLine(line);
    } else if (event.inputType === "insertText" && Editor.outdented.test(line + event.data) && this.#isCode(start)) {
      this.#edit(start - line.length, end, this.#blockMargin(start) + line.trimStart() + event.data);
    } else {
      return;
    }
    event.preventDefault();
  }

  // breakLine is given what stands before the caret on its line. Between two brackets, it opens an empty line.
  #breakLine(line) {
    const { selectionStart: start, selectionEnd: end, value } = this.#area;
    const margin = "\n" + Editor.#margin(line), last = bare(line).trimEnd().slice(-1);
    const inner = margin + (/[{(:]/.test(last) ? "\t" : "");
    this.#edit(start, end, inner + (["{}", "()"].includes(last + value[end]) ? margin : ""));
    this.#area.setSelectionRange(start + inner.length, start + inner.length);
  }

  static #margin(line) {
    return line.match(/^[\t ]*/)[0];
  }

  // blockMargin returns the indentation of the line that opens the innermost bracket around an offset.
  #blockMargin(offset) {
    const margins = [];
    for (const line of bare(this.#area.value.slice(0, offset)).split("\n")) {
      for (const [bracket] of line.matchAll(/[{}()]/g)) "{(".includes(bracket) ? margins.push(Editor.#margin(line)) : margins.pop();
    }
    return margins.at(-1) ?? "";
  }

  #indent(back) {
    const { selectionStart: start, selectionEnd: end, value } = this.#area;
    if (!back && !value.slice(start, end).includes("\n")) return this.#edit(start, end, "\t");
    const from = this.#lineStart(start), lineEnd = value.indexOf("\n", Math.max(start, end - 1)), to = lineEnd < 0 ? value.length : lineEnd;
    const lines = value.slice(from, to), moved = back ? lines.replace(/^(\t| {1,4})/gm, "") : lines.replace(/^(?=.)/gm, "\t");
    this.#edit(from, to, moved, "select");
    const caret = Math.max(from, start + moved.length - lines.length);
    if (start === end) this.#area.setSelectionRange(caret, caret);
  }

  // draw replaces only the lines that have changed. The style sheet numbers them.
  #draw() {
    const { name, text } = this.file, marks = this.#marks.get(this.file) ?? [];
    const lines = name.endsWith(".go") ? paint(text) : text.split("\n").map((line) => [["", line]]);
    const isMarked = (i) => marks.some((mark) => mark.line === i + 1);
    const keys = lines.map((line, i) => JSON.stringify([line, isMarked(i)])), old = this.#drawn;
    let head = 0, tail = 0;
    while (head < keys.length && keys[head] === old[head]) head++;
    while (head + tail < Math.min(keys.length, old.length) && keys.at(-1 - tail) === old.at(-1 - tail)) tail++;
    const fresh = new DocumentFragment();
    for (let i = head; i < keys.length - tail; i++) fresh.append(element("div", isMarked(i) ? "faulty" : "", element("i"), element("code", "", ...painted(lines[i]))));
    for (const line of [...this.#lines.children].slice(head, old.length - tail)) line.remove();
    this.#lines.insertBefore(fresh, this.#lines.children[head] ?? null);
    this.#drawn = keys;
    this.#showProblem();
  }

  // showProblem tells of the mark on the caret's line, or else of the first.
  #showProblem() {
    const marks = this.#marks.get(this.file) ?? [], line = this.#caretLine();
    const mark = marks.find((m) => m.line === line) ?? marks[0];
    const text = mark ? t(`Line ${mark.line}: `, `Ligne ${mark.line} : `) + mark.message : "";
    if (byId("problem").textContent !== text) byId("problem").textContent = text;
  }
}
