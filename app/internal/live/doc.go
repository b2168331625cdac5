// Package live carries a game with a friend through a relay, which may drop, repeat, delay or
// forget any message. Start with session.go. Then stream.go listens, send.go sends, and hear.go
// merges what the friend has sent.
//
// Every message holds the whole game, so only the latest ever needs to be sent again. The relay
// echoes each message to its sender, which is how a session knows that the message got through.
//
// # Format
//
//	{"tictactoe":2,"kind":1,"from":"x","tab":"5f02c1","number":7,"state":"live=…"}
//
// The field "tictactoe" is the protocol's version. A page that hears a later version asks for a
// reload, and it ignores an earlier version. The kind is 1 for news, 2 for a question that wants an
// answer, or 3 for goodbye. The number counts the messages of one tab, so that a repeat can be
// ignored. The state is the game, as package friend writes it.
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
//     s. The friend is away if no answer comes in 10 s.
//   - A move, a request or an answer that may not have arrived is shown as unsent, with a link to
//     send. That survives a reload.
//   - A stream that fails, or is silent for 55 s, is opened again. The waits double from 0.5 s to
//     30 s.
//   - If the relay answers 429, the session waits 10, 20, 40 and then 80 s, because ntfy bans an
//     address that keeps trying. An open stream stays open. After the fifth refusal in a row, the
//     game goes on by link until the player presses "Invite a friend".
//   - A message that is not echoed is sent again, at waits that grow to 10 minutes, and the player
//     is told.
//   - If the friend's game fails the check below, the player is told, and "Catch up" accepts it as
//     it would a link. That can happen when full storage has lost this device's moves.
//
// # What a stranger can do
//
// Every message is replayed through the rules. It must also be something that its sender's seat
// could have done alone, which [friend.Game.LeadsTo] checks. So junk, repeats, moves out of turn
// and rewritten scores change nothing. But messages are not signed, so anyone who knows the game's
// id, such as whoever runs the relay, can:
//
//   - do whatever either player could do just then, such as move, give up or leave;
//   - take back the game's first move, until it is answered;
//   - set a name or a reaction that the player cannot change in that game;
//   - make the friend seem away, or seem to have a newer version, until one of them reloads;
//   - claim to be another device in a seat, and play there. The seat's owner is told, and from then
//     on accepts any legal game that is further on;
//   - give any legal game to a device that holds only the invitation, or to a player who opens the
//     stranger's link or presses "Catch up".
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
