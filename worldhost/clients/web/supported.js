// Tells a browser that is too old so. This file is ES5, so that the oldest can read it.
// What it asks for came with Safari 16, Chrome 108 and Firefox 110.

(function (warning) {
  if (window.CSS && CSS.supports("container-type", "size") && CSS.supports("height", "1dvh")) return;
  if (warning) warning.removeAttribute("hidden");
})(document.getElementById("too-old"));
