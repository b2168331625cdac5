// Package remote is a game between two people, each on their own device. Start with game.go, and
// then read merge.go.
//
// Every device holds the whole [Game], and passes it on whole, through a relay or in a link.
// However a copy arrives, [Game.Merge] takes it in. The package never reads a clock.
//
// # Merging
//
// Merge gives the same rounds whatever the order of the copies, and however often they repeat. Of
// two copies, it prefers the one with:
//
//  1. more results that both players have seen;
//  2. or else more steps, which are moves, takebacks and giving up;
//  3. or else, of two moves from one seat, the one that the other player saw.
//
// Several devices can share a seat. If they play differently, two results may each have been seen
// by both seats. All devices then settle on the same one.
//
// A name goes with its seat's moves, so a copy that lacks one of them cannot rename that seat.
//
// # Format
//
// Links, messages and the save all hold a game as this text, which is one line:
//
//	live=…&notes=1.0.0.0.0&wins=1.0.0&last=classic.a1a2b1b2c1.5.1.0.1.0
//	&seatx=1..ifsgc&seato=0&game=classic&first=o&moves=b2
//
// A link adds the part "you", the seat of whoever opens it, and puts "notes" first. Until the first
// move or change of game, an invitation has only "live", "you" and "game". Within a part, dots
// separate the fields.
//
//   - "live" is the id of a game that may use a relay, and "id" that of one that never does. If the
//     game began at a link's position, the first half of the id is a hash of that link.
//   - "notes" describes the round. Its first three fields count the moves, the choices of game and
//     the takebacks. The fourth is 1 if the last step was seen. The fifth is 1 if a takeback is
//     asked for, or 2 if it was declined. The sixth is who gave up, if anyone did.
//   - "wins" counts the earlier rounds that X won, that O won, and that were tied.
//   - "last" is the previous round's game, moves and notes.
//   - "seatx" and "seato" describe the players. Each has how often the name was set, a field that
//     is ignored, and the name in base 32. Any reaction follows, with its round and step.
//   - "game", "first" and "moves" are the current round, as in any link.
package remote
