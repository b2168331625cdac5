// Package web makes the game's static site, and exports or serves it. Start with site.go, which
// assembles the files. Then document.go writes the HTML, export.go writes a folder, and server.go
// serves the same files from memory.
//
// # The site's address
//
// The export's -url flag names the folder where the site will be published. It adds a canonical
// link, absolute hreflang links with x-default, og:url, and preview.png as og:image. The export
// still works at any other address.
//
// The URL must be absolute http or https, with an ASCII host name or an IPv4 address. It may have
// no user, query or fragment. The name of a page at its end, such as index.html, is dropped. A bad
// URL is refused before anything is written.
//
// # The scripts
//
// Except for sw.js, the scripts in the folder static are inlined into the page, and hashed in its
// Content-Security-Policy. Each one starts with a comment that says what it does.
//
//	head.js             applies the saved theme before the first paint, and tidies the address
//	takeover.js         delays replacing the page, while a list is open, or for up to 2 s of a tap
//	language.js         chooses the language, swaps its text in before anything shows, and retries
//	loader.js           downloads, unpacks and starts the wasm, and retries at waits that double from 4 s
//	fault.js            says why the wasm is not running
//	game/double-tap.js  makes a double tap do one thing
//	game/early.js       shows the first taps, until the wasm is up
//	sw.js, offline.js   are the service worker, and the page's side of it
//	404.js              points the not-found page at the game, from any depth
//
// Three things pass from early.js to Go, all in memory:
//
//   - Go replays the taps that showed, "New round", and the choices of game or opponent, in their
//     order. It drops them if another tab has played meanwhile.
//   - The latest press of any other button is made again on Go's page. A later tap or choice cancels
//     it, and so does a new link or a save from another tab.
//   - The focus returns to the same element.
//
// # Languages
//
// The browser's preference chooses the language. A browser that is set to Traditional Chinese gets
// Simplified Chinese only if it accepts none of the other languages.
//
// That holds for index.html. Each language also has a page that opens in it, such as en.html or
// es.html, for search engines, links and frames. An installed app starts at its language's page, so a
// browser counts each as a separate app. One that was installed from index.html in English starts
// there. All the pages share one save. A language that was chosen in "Settings" overrides the
// page's, except for a board in a frame.
//
// # Hosts
//
// A host may redirect the folder to index.html, serve the folder without its final slash, have no
// page for it, or drop ".html" from names. The site works with all four, and each address that the
// page shows opens offline too. The folder's address does so only with its slash, which the page
// adds.
//
// Like a static host, [Site.Serve] lets any site put the game in a frame. If that site sandboxes the
// frame, it must allow scripts, and pop-ups for the link to the whole game. Without allow-same-origin,
// the host must send "Access-Control-Allow-Origin: *", as Serve and GitHub Pages do.
package web
