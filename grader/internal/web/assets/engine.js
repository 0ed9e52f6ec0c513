// The engine is the grader, in a Web Worker. It does one job at a time. To stop a job, or after a crash,
// the worker is replaced; the WebAssembly is compiled only once.
class Engine {
  static mostMemory = 320 << 20; // a worker never gives any back, so one that has taken more is replaced

  #compiled = Engine.#compile();
  #script = URL.createObjectURL(new Blob([JSON.parse(byId("worker").textContent)], { type: "text/javascript" }));
  #worker = null; // a promise
  #job = null;
  #started;
  #listening = false; // the present worker has started
  #broken = false; // no worker can be started

  // ready resolves to whether the first worker has started.
  ready = new Promise((resolve) => (this.#started = resolve));

  constructor() {
    this.#replace();
  }

  static async #compile() {
    if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    const packed = new Blob([fromBase64(JSON.parse(byId("engine").textContent))]);
    byId("engine").remove();
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
  }

  #replace() {
    this.#worker?.then((old) => old.terminate(), () => {});
    const starting = this.#compiled.then((engine) => {
      const worker = new Worker(this.#script);
      worker.onmessage = ({ data }) => starting === this.#worker && this.#receive(data);
      worker.onerror = () => starting === this.#worker && this.#giveUp();
      worker.postMessage({ engine, pack: JSON.stringify({ name: exercise.name, files: exercise.pack }) });
      return worker;
    });
    this.#worker = starting;
    this.#listening = false;
    starting.catch(() => this.#giveUp());
  }

  #receive({ reply, crashed, memory }) {
    if (crashed && !this.#listening) return this.#giveUp();
    if (crashed) return this.#replace(), this.#end({ crashed });
    const message = JSON.parse(reply);
    if (message.ready) return this.#started((this.#listening = true));
    if (!message.done) return this.#job?.hear(message);
    if (memory > Engine.mostMemory) this.#replace();
    this.#end(message);
  }

  #giveUp() {
    this.#broken = true;
    this.#started(false);
    this.#end({ unavailable: true });
  }

  #end(reply) {
    this.#job?.resolve(reply);
    this.#job = null;
  }

  // ask stops the job in progress and starts another. hear gets the messages before the last, to which the result resolves.
  ask(request, hear = () => {}) {
    this.stop({ replaced: true });
    return new Promise((resolve) => {
      this.#job = { resolve, hear };
      this.#broken ? this.#giveUp() : this.tell(request);
    });
  }

  tell(request) {
    const text = JSON.stringify({ ...request, language: document.documentElement.lang });
    this.#worker.then((worker) => worker.postMessage(text), () => {});
  }

  stop(why = { stopped: true }) {
    if (!this.#job) return;
    this.#replace();
    this.#end(why);
  }

  get busy() {
    return this.#job !== null;
  }
}
