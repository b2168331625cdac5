// Package words holds all that a player reads, as whole sentences. A translation
// is one more file like english.go.
package words

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Language is a full set of words. Many are formats for package fmt, whose
// arguments the English shows; %[2]s and the like can reorder them.
type Language struct {
	Site      Site
	Games     map[rules.Game]Game
	Opponents map[match.Opponent]string
	Board     Board
	Score     Score
	Status    Status
	Play      Play
	Coach     Coach
	Links     Links
	Settings  Settings
	Help      Help
	Notices   Notices
}

// Site is what shows before the wasm runs, or without it.
type Site struct {
	Tag, Title, Description                     string
	NoScript, NotFound, BackToGame              string
	Loading, StillLoading, LoadingMatch         string
	NotStarted, Unsupported, NotLoaded, Crashed string
	Retry                                       string
}

// Game is what differs from one game to the next.
type Game struct {
	Name, Goal, Rules string
	Expert            string // the label of its strongest opponent
	Played            string // announces a move
	Line              string // says whose line ended the game
	Threat            string
	Reasons           map[computer.Reason]string
}

// Board names the board and its tiles.
type Board struct {
	Label, NumbersLabel                         string
	Marks                                       map[rules.Mark]string
	Places                                      [9]string
	Tile, TileOfBoard, Number                   string
	Last, Fading, Hinted, OnLine, Closed, WonBy string
	Hand                                        string
}

// Score is the scoreboard.
type Score struct{ Label, PlayerX, PlayerO, Guest, Computer, Ties, Round, Wins string }

// Status is the status line.
type Status struct {
	Turn, Thinking, Won, Tie, NoLine, OutOfMoves string
	Viewing, ViewingStart, Revealed, And         string
	Fades, InBoard, AnyBoard                     string
}

// Play is the buttons and lists around the board.
type Play struct {
	NewRound, Undo, Redo, Game, Opponent                   string
	PlayComputer, LetStart, LetComputerStart, Reveal, Hide string
	Moves, Start, Move, Latest                             string
}

// Coach is hints, outcomes, review and numbers.
type Coach struct {
	Hint, Looking, ShowOutcomes, OutcomesKey, ShowNumbers string
	Results                                               map[computer.Result]string
	In, Value                                             string
	Better, BetterLabel                                   string
	Slips                                                 map[[2]computer.Result]string
	Holds, HoldsNone                                      string
}

// Links is sharing, and what can be wrong with a link.
type Links struct {
	Title, Share, Friend, Open, Shared, NotScored, Back string
	Send, YourMove, NowSend, Copied, CopyTitle, Copy    string
	Paste, OpenButton                                   string
	Bad, NoLink, TooLong, Twice                         string
	NoCell                                              string
	Unknown                                             map[string]string
	Illegal                                             map[error]string
}

// Settings is the settings dialog, and what it leads to.
type Settings struct {
	Title, Close, Cancel, NameOf, NameTooLong string
	Theme, System, Light, Dark                string
	Sound, AutoNext, Keys                     string
	Reset, ResetTitle, ResetText, ResetYes    string
	Install, InstallSteps, Offline, Version   string
}

// Help is "How to play".
type Help struct{ Title, TrickTitle, Trick, Square, TryIt, KeysTitle, Keys string }

// Notices is what the page has to tell.
type Notices struct{ Damaged, Newer, NotSaved, Update, Reload, Dismiss string }
