// Package friends is the mode for a game with a friend on another device, live or by link.
//
// The game itself is a [friend.Game], which the save keeps for all tabs. Every change goes into
// that value first, whether it comes from a tap, a link or the relay. The table then shows the
// result.
//
// Start with friends.go, which makes the changes. Then entrance.go opens games and merges links,
// relay.go connects to the relay, send.go makes the links to pass on, and describe.go and news.go
// fill in the screen.
//
// # How such a game goes
//
//   - Whoever invites is X. X starts round 1, unless the game began at a link's position.
//   - A device keeps its seat, whichever of the game's links it opens, until the player forgets the
//     game. An older link changes nothing, and the page says so.
//   - A second device that opens the game shares the seat. Each device is told once the other plays
//     in it.
//   - "New round" starts the next round for both players, once. The friend's review stays open, or
//     can be opened until the friend moves.
//   - Choosing a game changes it for both, and the score goes on. If the friend may have seen a
//     move, that gives the round up, so the page asks first. "Give up" asks first too.
//   - Undo takes back a move that has not left the device. In a live game it asks the friend, once,
//     for a move that has left, unless that move ended the round.
//   - In a live game, each player can send one of four reactions for each move.
//   - If the relay fails, the same game goes on by link, and is live again once the relay is back.
//     If the relay kept refusing requests, the player must press "Invite a friend". On a site with no
//     relay, an invitation is played by link.
//   - For 12 hours, the site offers to resume an invitation that nobody has answered. The relay is
//     contacted only once a player starts, opens or resumes a live game.
//   - Of all the tabs of a browser, only the one last used is connected. Its name is in storage,
//     under the save's key followed by ":line".
package friends
