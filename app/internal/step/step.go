// Package step names what the row under the board can offer. A mode lists its
// steps, and package visit says when each makes sense and what it does.
package step

// A Step is written as its button's id, and the end of its label's key.
type Step string

// The steps.
const (
	PlayComputer Step = "computer"
	PlayFriend   Step = "friend"
	SwapStarter  Step = "swap"
	TryLevel     Step = "level"
	TryGame      Step = "other-game"
	FinishRound  Step = "finish"        // of this game, that was left against another opponent
	OnToPuzzles  Step = "on-to-puzzles" // after the last star
	Reveal       Step = "reveal"
	Stop         Step = "hold" // the countdown to the next round
	Send         Step = "send"
	SendLink     Step = "sendLink" // to a friend who has left a live game
	SendAgain    Step = "resend"
	Invite       Step = "invite"
	Back         Step = "back" // to the own match, or from a detour to its origin
	BackToReview Step = "review-again"
	Calendar     Step = "calendar"
	SendPuzzle   Step = "send-puzzle"
)
