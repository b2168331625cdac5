// Package live carries a game with a friend through a relay that it does not trust. Start with
// session.go. Then stream.go listens, send.go sends, hear.go merges what the friend has sent, and
// seal.go encrypts.
//
// Every message holds the whole game, so only the latest ever needs to be sent again. The relay
// echoes each message to its sender, which is how a session knows that the message got through.
//
// # What a relay can do
//
// The game's id is the secret. It stays in the link's fragment, which a browser sends to no server.
// Whoever has the link is trusted as a player. Without it, a relay cannot read, change or forge a
// message, but it can still:
//
//   - see the players' network addresses, and the time and size of each message. A size hints at
//     the kind of game, the number of moves, a reaction and the length of the names.
//   - drop, delay or repeat messages. That never undoes a move. But it can make the friend seem
//     away, or seem to be here for as long as it has messages that this page has not heard.
//
// Pages of release 9dcf659 and earlier use the id as the room's name. So a relay knows the secret
// of any live game that such a page has opened, even from a browser's offline copy.
//
// # Format
//
// The room's name is the first 16 bytes, in hexadecimal, of the BLAKE2s-256 hash of "tictactoe 3
// room " and the id. The key is that hash of "tictactoe 3 key " and the id. A message is a random
// nonce of 24 bytes and then a NaCl secretbox, together in base 64. The longest fits ntfy's limit of
// 4,096 bytes. The box holds these lines:
//
//	1         the kind: 1 for news, 2 for a question that wants an answer, or 3 for goodbye
//	x         the sender's seat
//	5f02c1e7  a random name for the sender's session
//	7         the number of the message in that session, so that a repeat can be ignored
//	live=…    the game without its names, as package remote writes it
//	Ann       X's name
//	Bo        O's name
//
// A message is ignored unless it opens, and its moves can be replayed through the rules.
//
// # How many messages a game takes
//
// There are no heartbeats. A move is one message. So is a name, a reaction, each half of a
// takeback, and having seen a result. With the meeting, a name and the goodbyes, a full round of
// Classic takes 17 messages, and 50 moves of Ultimate take 60. An hour with no move takes 10, for
// the questions to a silent friend and the answers. The tests TestWhatARoundCosts in mode/friends,
// and TestASlowHourIsFiveQuestionsAndTheirAnswers here, count them.
//
// # When something goes wrong
//
//   - A page that closes says goodbye, and its player is then shown as away.
//   - A silent friend is asked after 55 s. Each later wait is the time since the last move, plus 95
//     s. O waits 5 s longer than X. The friend is away if no answer comes in 5 s.
//   - A stream that has worked for a while, and then ends or is silent for 55 s, is opened again at
//     once.
//   - Anything else is a failure: a stream that does not open, or a message that is refused or not
//     echoed within 8 s. The session then rests for 10 s, and twice as long after each further
//     failure, up to 640 s. A stream that works stays open meanwhile.
//   - If the device wakes or comes online, the rest ends early, unless a message was refused.
//
// # The public relay
//
// An exported site uses ntfy.sh unless it is told otherwise, under that service's terms at
// https://docs.ntfy.sh/terms/. By its documentation, the service is best effort, logs rooms and
// addresses, and keeps messages for 12 hours. It allows an address 250 messages a day, and one
// request every 5 s after a burst of 60.
//
// The game is tested against ntfy 2.21.0 on loopback. It has not been tried against ntfy.sh itself,
// or against the bans of ntfy 2.26.3 and later.
package live
