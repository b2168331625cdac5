// Package save keeps a player's matches, progress and settings between visits. Start with data.go,
// which is what is kept, and then read store.go, which keeps it.
//
// # Format
//
// The save is one JSON value in localStorage. Its key is "tictactoe:" and the site's path, such as
// "tictactoe:/tictactoe/". It has these fields:
//
//	version    5
//	game, vs   the pairing in play, named as in links
//	settings   the fields of Settings that differ from their defaults
//	matches    one match for each pairing that has been played
//	games      each game, with the levels whose stars the player has
//	friends    the games with a friend
//	seats      this device's seat in up to 200 games that were dropped to make room
//	days       the solved puzzles, as package progress writes them
//	puzzles    the 63 puzzles last played: each date, number from 1, and attempt
//
// A match has "game" and "vs", and counts its earlier rounds in "x", "o" and "ties". "lostLast" is
// set if the computer won the previous round, and "stopped" if the countdown was cancelled. "rung"
// is Medium's strength in Ultimate. "round" is the current round, and "aside" lists the rounds that
// Undo can bring back. Earlier rounds are only counted, so the save does not grow with them.
//
// A round has "first", "moves", "undone" and "helped". A round in "aside" also has "after": the
// number of moves after which it was replaced, or -1 if it was cleared.
//
// A game with a friend has "state", which package remote writes, and this device's seat in "you".
// It also has "unsent", and the time at which it was last "played". The save keeps 20 games that a
// friend has joined, and 20 that nobody has.
//
// An attempt is written by [progress.Attempt.String]. A name has at most 24 characters, as the
// browser's Intl.Segmenter counts them.
//
// # When something goes wrong
//
// Nothing stored is removed until something as good has replaced it. A seeded test holds the store
// to that rule while any write may fail.
//
//   - If the save is damaged, its valid parts are kept, and the player is told. A match keeps its
//     score if only its round is bad. The damaged text is overwritten only once its first 256 kB
//     are copied to the key KEY:damaged-1. Text of over 1 MB cannot be a save, and is cut to 256 kB
//     first.
//   - If the save is from a newer version, it is left untouched, and play goes on unsaved. So a tab
//     of an older release does no harm.
//   - If storage is blocked or full, play goes on, and the player is told. The tab keeps its
//     changes in memory, on top of what other tabs save. It saves them once it is in use and there
//     is room.
//   - When the save gets its first star or solved puzzle, the browser is asked to keep the storage
//     for good. Safari may refuse, even on a Mac, and erase it after seven days without a visit.
//   - If the site moves to another address, "Go there" takes the stars and puzzles along in a link.
//     Everything else stays at the old address, which still opens from its cache. If the host only
//     answers 404, as GitHub Pages does for a renamed repository, the player is told to paste that
//     link at the new address.
//
// # Older versions
//
// Any change to a released format needs a new version, a migration and a sample in testdata. That
// includes adding a game, because an older release would take the save for damaged. Every release
// must open every sample whole.
//
// Version 4 had "undelivered" and "refusals" in a game with a friend, and versions 3 and 4 had a tag
// for each device in a seat. Those are ignored. Version 4 had no setting "showSquare".
//
// Version 3 had no "rung". Its match against Medium in Ultimate starts
// on the fifth rung if it has that star, and otherwise on the first. Its "level", and each game's
// "vs", are ignored. Its field "links" held the rounds of links with a seat and no id. Those become
// games with a friend, even if that makes more than 40.
//
// Version 2 kept both live games and such links in "friends", as separate fields. Version 1 had one
// "cleared" round in place of "aside", and no "games", "friends", "helped" or "language".
//
// Up to version 4, play before the wasm arrived was stored beside the save. [Store.TakeLeftovers]
// takes it over once. In versions 1 and 2 its keys end in :early and :early-computer, for the moves
// of two players and against Medium, and in :early-game and :early-vs. Later it is a log under
// KEY:early-log, with spaces between entries like these:
//
//	game=misere    a game was chosen; version 3 also wrote this as card=misere
//	vs=easy        an opponent was chosen
//	human=b2,a1    the moves of Classic's first round so far, under the name of the opponent
//	clear=human    "New round" cleared that round before its end
package save
