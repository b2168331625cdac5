// Package page is this project's site as go-app components. It draws a [screen.Screen], and passes
// what the player does to a [visit.Visit]. It decides nothing itself.
//
// Start with page.go, which lays the page out, and then read parts.go, which draws any part of it.
// The files run.go and mount.go list the modes, and connect the page to the browser.
//
// # Hooks for scripts
//
// A script or a test can rely on these attributes:
//
//	html[data-ready]             the wasm has taken over
//	button[data-cell="b2"]       a tile, which may have the next six attributes
//	  data-mark                  x or o
//	  data-win="true"            the tile is on a winning line
//	  data-hint="true"           the tile is the suggested move
//	  data-threat="true"         in a review or a solution on one board, a line lacks only this tile
//	  data-area="true"           the tile is in the area of a puzzle's first hint
//	  data-value                 win, tie or loss for the player to move, under "Show outcomes"
//	[data-status]                the status line: x, o, x-won, o-won or tie
//	[data-score="x"]             its text is X's wins; there are also "o" and "tie"
//	[data-round]                 its text is the round's number
//	[data-version]               its text is the version
//	[role="alert"]               what went wrong, and what to do
//	button[data-game="misere"]   a game's card; data-stars counts the levels beaten
//	button[data-level="easy"]    an opponent, named as in links; aria-pressed marks the one in play
//	  data-rung                  Medium's strength in Ultimate; absent while a shared game plays Medium
//	[data-review]                the review: thinking or done
//	button[data-move="2"]        in the review, shows the position after that move
//	  data-mistake="true"        the move was a mistake
//	  data-deciding="true"       the mistake decided the round
//	[data-live]                  a live game: waiting, connected or offline
//	[data-friend]                the friend, once joined: here or away
//	[data-invite]                its text is the invitation, until the friend joins
//	[data-qr]                    the QR code of the invitation, or the one under "Share"
//	[data-embed]                 under "Share", its text is the line that embeds the board
//	button[data-reaction="wow"]  sends nice, wow, oops or laugh
//	[data-reacted]               the friend's reaction, with the same value
//	button[data-puzzles]         opens today's puzzles
//	[data-streak]                its text is the days in a row
//	[data-best-streak]           under "Calendar", its text is the best streak
//	[data-solved]                under "Calendar", its text is the number of puzzles solved
//	[data-puzzle]                open, wrong or solved; a date's puzzle has it once it is made
//	  data-setup                 the puzzle as a link's fragment
//	[data-progress]              under "Move my progress", its text is the link
//
// Other buttons are found by their accessible names. The select "Game" has the values that links
// use, and "Language" has language tags.
//
// # What each screen has
//
// Every screen has the board, the status line, "How to play" and "Menu". A button that cannot be
// used now is hidden but keeps its place, so that nothing moves under a finger.
//
//   - The own match adds "Game", today's puzzles, the score, Undo, Redo, Hint, Review, "New round",
//     the opponents and the games' cards. "Stop" replaces Redo during the countdown to the next
//     round, and "Show the secret" replaces Hint after a round of Pick 15. A tap on a score card
//     with a pencil changes its name. The computer's card has its face.
//   - A shared game has the same, with a way back, and no score or stars. A try-out has "Back to
//     Review" instead of the opponents and the cards.
//   - A game with a friend has the way back, "Game", the score, Undo, "Give up" and "New round".
//     Under those are the reactions, or the button that sends the link while the friend is not
//     here. It asks for the player's name until that is answered, and names the relay.
//   - A puzzle has the way back, the day's three puzzles, "Calendar", Hint and the next thing to
//     do. Its solution has "Previous move", "Next move" and "Try again".
//   - A review has the chart, the moves, a move to try and "Done".
//   - "Board only" has the way out, and the row of buttons under the board. Where the browser
//     allows, it fills the screen and keeps it awake. Escape leaves it. In another site's frame, its
//     way out opens the whole site in a new tab, and its menu has no "Settings" or "Install".
//
// The menu has everything else: "Share", "Board only", "Read the board", who starts, the review of
// an unfinished round, a puzzle's "Start over", the switches, "Settings" and "Install". From the end of
// its first round, Pick 15 has the switch "Show the square" in place of "Show numbers". It costs no
// star.
package page
