// Tells a browser that is too old for the pages so. Not a module, and in ES5, so that any browser can run it.
(function () {
  var recent =
    window.CSS &&
    window.HTMLDialogElement &&
    // The last things that Safari, Chrome and Firefox, in that order, gained before the versions that are supported.
    matchMedia("(width >= 0px)").matches &&
    CSS.supports("width", "calc(1px * cos(0))") &&
    CSS.supports("container-type", "size");
  var message = document.getElementById("old-browser");
  if (message && !recent) message.removeAttribute("hidden");
})();
