// The not-found page can be shown at any depth, and the export does not know its own path. So this
// script points the page's link at the nearest parent folder that holds the game's manifest.
(async () => {
  for (let folder = new URL("./", location.href); ; folder = new URL("../", folder)) {
    const manifest = await fetch(new URL("manifest.webmanifest", folder), { method: "HEAD" }).catch(() => null);
    if (manifest?.ok || folder.pathname === "/") {
      document.links[0].href = folder.href + location.hash;
      return;
    }
  }
})();

// A host has only one 404.html, so the page picks the reader's language here.
for (const tag of navigator.languages.map((tag) => tag.split("-")[0])) {
  if (!Object.hasOwn(NOT_FOUND, tag)) continue;
  const [dir, ...texts] = NOT_FOUND[tag];
  Object.assign(document.documentElement, { lang: tag, dir });
  document.querySelectorAll("main > *").forEach((part, i) => (part.textContent = texts[i]));
  document.title = texts[0];
  break;
}
