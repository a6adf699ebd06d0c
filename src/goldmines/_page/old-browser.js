/**
 * Shows a message in place of the page, in a browser that is too old for it.
 * This is a classic script in ES5, so that such a browser can read it.
 */

(function () {
  var isSite = Boolean(document.querySelector("link[rel=manifest]"));
  var isRecent =
    (!isSite || "DecompressionStream" in window) && // Safari 16.4, as for the engine's SIMD
    "toSorted" in Array.prototype &&
    "HTMLDialogElement" in window &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") && // Safari 16.2 and Chrome 111
    CSS.supports("selector(:has(a))"); // Firefox 121
  var app = document.getElementById("app");
  var message = document.getElementById("old-browser");
  if (isRecent || !app || !message) return;
  document.body.removeChild(app);
  message.removeAttribute("hidden");
})();
