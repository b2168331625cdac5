// Aims a new star at its place on the game's card, which a stylesheet cannot know.
// It serves the stand-in's page and the wasm's alike.

addEventListener("animationstart", ({ animationName, target }) => {
  if (animationName !== "star-flight" || !(target instanceof SVGElement)) return;
  const from = one(".award").getBoundingClientRect(), to = one(".stars > .new")?.getBoundingClientRect();
  // With no card to be seen, it shrinks where it is.
  target.style.setProperty("--x", `${to ? to.x + to.width / 2 - from.x - from.width / 2 : 0}px`);
  target.style.setProperty("--y", `${to ? to.y + to.height / 2 - from.y - from.height / 2 : 0}px`);
});
