// Says so if the browser cannot run the app. It is written in ES5, for the browsers that cannot.
(function () {
  // The smallest module that needs what the app needs: a function that returns a SIMD vector.
  function canRunWasm() {
    var type = [1, 5, 1, 0x60, 0, 1, 0x7b];
    var code = [3, 2, 1, 0, 10, 8, 1, 6, 0, 0x41, 0, 0xfd, 0x0f, 0x0b];
    var bytes = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(type, code);
    return typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(bytes));
  }

  if (canRunWasm()) return;
  var notice = /** @type {HTMLElement} */ (document.getElementById("unsupported"));
  /** @type {HTMLElement} */ (document.getElementById("loading")).setAttribute("hidden", "");
  notice.removeAttribute("hidden");
  notice.setAttribute("data-testid", "error");
})();
