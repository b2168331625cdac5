// Package link writes a game into a URL fragment, and reads it back even after a person or a chat
// app has mangled it. Start with link.go.
//
// # Format
//
//	#game=classic&first=x&vs=human&you=o&moves=b2a1c3
//	#live=0123456789abcdef0123456789abcdef&you=o
//	#moves=b2b1&goal=3
//
// Every part is optional, and a fragment with none of them is ignored. The default is listed first:
//
//	game       classic, misere, vanishing, pick15 or ultimate
//	first      x or o: who makes the first move
//	vs         human, easy, medium or expert
//	you        none, x or o: the side of whoever opens the link
//	moves      none, or cells in order, such as b2a1; in Pick 15, numbers work too
//	live, id   32 hexadecimal digits that name a game with a friend: see package remote
//	goal       none, or 1 to 7, and at most 4 in Ultimate: the moves in which to win
//	puzzle     none, today, or a date such as 2026-12-26: opens its first unsolved puzzle
//	number     none, or 1 to 3: with puzzle, opens that one of the date's three
//	view       none, or board: shows whatever the other parts open in "Board only"
//	progress   stars and solved puzzles: see package progress
//
// # What a link opens
//
// A link with only "game", "vs" or "view" opens the player's own match of that pairing, with its
// score and stars. So a teacher can send #game=pick15 to a class, and each pupil starts a match.
// "Share" gives such a link while the board of the own match is empty.
//
// Any other position opens as a shared game, which never scores and leaves the own match alone.
// Without the part "you", both sides can be played. Against the computer, the player gets the side
// that is to move.
//
// A link with the part "you" and a human opponent starts a game with a friend from its position.
// Opening the same link again finds that game.
//
// In another site's frame, a link with view=board keeps nothing: no save, history or offline copy.
// So it has no own match, star, rung or streak, and starts afresh with the page. Two boards on one
// page do not affect each other, and the browser's Back still belongs to that site.
//
// # Mangled and bad links
//
// These make no difference: letter case, the order of the parts, percent-encoding, "&amp;", unknown
// parts, and spaces, commas or dashes between moves. Nor do punctuation, emoji or text in another
// script that is stuck to the end.
//
// A bad link gets an alert that names the cause, and the player sees the own match. So does a
// fragment of over 4,096 characters, and a goal that cannot be met or cannot be proved within the
// budget.
//
// "Open a link" takes everything after the first "#" as the link. It refuses a link that is wrapped
// over lines, or that has words after it.
package link
