const button = document.getElementById("fullscreen");
button.hidden = !document.fullscreenEnabled;
button.addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
