// Starts the coach in a worker. A failure is reported, because a rejected promise alone would
// never reach the page's `error` listener.
importScripts("worker.js");
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);
