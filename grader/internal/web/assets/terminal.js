// The terminal shows one run of the student's code, and takes its input.
class Terminal {
  static shown = 100_000; // characters; the oldest go

  #output = byId("output");
  #length = 0;
  #replayed = null; // the failing case that the form shows, until the form is changed

  // send is given each line of input, and null at its end.
  constructor(send) {
    const answer = (line) => {
      byId("prompt").hidden = true;
      byId("line").value = "";
      this.#output.focus();
      if (line !== null) this.write(line, "typed");
      send(line);
    };
    byId("prompt").onsubmit = (event) => (event.preventDefault(), answer(byId("line").value + "\n"));
    byId("end").onclick = () => answer(null);
    byId("line").onkeydown = (event) => {
      if (event.ctrlKey && event.key === "d") event.preventDefault(), answer(null);
    };
    byId("launch").oninput = () => (this.#replayed = null);
  }

  // replay fills the form with a failing case.
  replay(launch) {
    this.#replayed = launch;
    byId("expression").value = launch.expression;
    byId("arguments").value = (launch.arguments ?? []).map((word) => (/^[^\s"]+$/.test(word) ? word : `"${word}"`)).join(" ");
    byId("input").value = launch.input;
    byId("extras").open = Boolean(byId("arguments").value || launch.input);
  }

  // begin clears the output, and returns what the form asks for.
  begin() {
    this.#output.replaceChildren();
    this.#length = 0;
    const input = byId("input").value;
    return this.#replayed ?? {
      expression: byId("expression").value.trim(),
      arguments: [...byId("arguments").value.matchAll(/"([^"]*)"|\S+/g)].map((match) => match[1] ?? match[0]),
      input: input && input.replace(/\n?$/, "\n"),
      typed: !input,
      seed: String(Math.floor(Math.random() * 2 ** 50)),
    };
  }

  hear({ stdout, stderr, waits }) {
    this.write(stdout, "");
    this.write(stderr, "stderr");
    if (waits) {
      byId("prompt").hidden = false;
      byId("line").focus();
    }
  }

  // end follows the run with what is to be said of it, and with the files that it wrote.
  end(words, failed, written = []) {
    byId("prompt").hidden = true;
    const fresh = () => (/(^|\n)$/.test(this.#output.lastChild?.textContent ?? "") ? "" : "\n");
    for (const { name, text } of written) {
      this.write(fresh() + t(`The program wrote ${name}:\n`, `Le programme a écrit ${name} :\n`), "ending");
      this.write(text, "");
    }
    this.write(fresh() + words, failed ? "failed" : "ending");
  }

  write(text, kind) {
    if (!text) return;
    this.#output.append(element("span", kind, text.slice(-Terminal.shown)));
    for (this.#length += this.#output.lastChild.textContent.length; this.#length > Terminal.shown; this.#output.firstChild.remove()) {
      this.#length -= this.#output.firstChild.textContent.length;
    }
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => (this.#output.scrollTop = this.#output.scrollHeight));
  }
}
