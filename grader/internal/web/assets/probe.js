// The page shows only a sentence until this class is set. A browser that cannot read the line below never sets it.
if (globalThis.WebAssembly?.compileStreaming && globalThis.DecompressionStream && globalThis.Worker && globalThis.HTMLDialogElement) {
  document.documentElement.classList.add("capable");
}
