// This runs in a Web Worker, after Go's own loader. The first message brings the compiled
// engine and the pack. The others go to the engine as they are: see package desk.
onmessage = async ({ data: { engine, pack } }) => {
  const early = [];
  onmessage = ({ data }) => early.push(data);
  // What the browser throws in the engine, as when its stack overflows, leaves the engine unusable.
  const crash = () => postMessage({ crashed: true });
  onerror = onunhandledrejection = (event) => (event.preventDefault(), crash());

  const go = new Go();
  const instance = await WebAssembly.instantiate(engine, go.importObject);
  globalThis.baremePack = pack;
  globalThis.baremeSend = (reply) => postMessage({ reply, memory: instance.exports.mem.buffer.byteLength });
  globalThis.baremeListen = (receive) => {
    onmessage = ({ data }) => receive(data);
    early.forEach((data) => receive(data));
  };
  go.run(instance).then(crash);
};
