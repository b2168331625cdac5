// Package friends is the mode for a game with a friend on another device. The game is live while
// both have it open and the site has a relay, and otherwise goes on by link.
//
// The game itself is a [remote.Game], which the save keeps for all tabs. Every change goes into
// that value first, whether it comes from a tap, a link or the relay. The table then shows the
// result.
//
// Start with friends.go, which makes the changes. Then entrance.go opens games and merges links,
// relay.go connects to the relay, send.go makes the links to pass on, and describe.go and news.go
// fill in the screen.
//
// # How such a game goes
//
//   - Whoever invites is X, and may move before the friend joins. X starts round 1, unless the
//     game began at a link's position.
//   - Whenever the friend is not here, a button sends the game as a link. So the two never both wait
//     with nothing to press.
//   - A device keeps its seat, whichever of the game's links it opens, until the player forgets the
//     game. An older link changes nothing, and the page says so.
//   - A second device that opens the game shares the seat. If the game goes two ways, as when two
//     people answer one move, one way stays, and the page says so.
//   - Only a name that was typed for friends is used. It goes into the seat when it is typed, and
//     again with each move. Opening the game renames a seat only if nobody has moved in it.
//   - "New round" starts the next round for both players, once. The friend's review stays open, or
//     can be opened until the friend moves.
//   - Choosing a game changes it for both, and the score goes on. If the friend may have seen a
//     move, that gives the round up, so the page asks first. "Give up" asks first too.
//   - Undo takes back a move that has not left the device, in a link or for the relay. While the
//     friend is here, it asks them, once, about a move that has left, unless that ended the round.
//   - While the friend is here, each player can send one of four reactions for each move.
//   - The relay is contacted only once a player starts, opens or resumes a game by invitation. For 12
//     hours, the site offers to resume an invitation that nobody has answered.
//   - Of all the tabs of a browser, only the one last used is connected. It says so in storage,
//     under the save's key followed by ":line".
package friends
