// This page is shown at any depth, and the export does not know its own path. So
// the link is pointed at the nearest folder above that holds the game's manifest.
(async () => {
  for (let folder = new URL("./", location.href); ; folder = new URL("../", folder)) {
    const manifest = await fetch(new URL("manifest.webmanifest", folder), { method: "HEAD" }).catch(() => null);
    if (manifest?.ok || folder.pathname === "/") {
      document.links[0].href = folder.href + location.hash;
      return;
    }
  }
})();
