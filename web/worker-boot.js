// Loads the worker's wasm and hands it each job. A failure of either is reported as `null`.
importScripts("worker.js");

const loaded = wasm_bindgen({ module_or_path: "worker_bg.wasm" });
loaded.catch(() => postMessage(null));
onmessage = (event) => {
  loaded.then(() => wasm_bindgen.run_job(event.data)).catch(() => postMessage(null));
};
