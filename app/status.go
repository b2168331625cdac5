package app

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

// status is the one live region of a game. It is polite and read whole, so that a
// move, its result and the answer queue up, and none cuts another off.
func (t *table) status() app.UI {
	p := t.position()
	state, headline := cmp.Or(mover(p).String(), p.Outcome().String()), t.headline(p)
	return app.Div().Class("ttt-status").Role("status").Aria("live", "polite").Aria("atomic", true).DataSet("status", state).Body(
		spoken(t.lastMove(p)),
		app.P().Class("ttt-headline").DataSet("long", flag(len(headline) > shortHeadlineBytes)).
			Body(markArt(), app.Span().Text(headline)),
		app.P().Class("ttt-detail").Text(t.detail(p)),
	)
}

func (t *table) lastMove(p rules.Position) string {
	c, ok := p.Last()
	if !ok {
		return ""
	}
	return t.played(p.Turn().Other(), c)
}

func (t *table) played(m rules.Mark, c rules.Cell) string {
	return fmt.Sprintf(say.Games[t.match.Game].Played, t.name(m), longName(t.match.Game, c))
}

func (t *table) headline(p rules.Position) string {
	switch outcome := p.Outcome(); {
	case outcome == rules.Tie:
		return say.Status.Tie
	case outcome != rules.Undecided:
		return t.wins(outcome.Winner())
	case t.view.back == 0 && t.match.ComputersTurn():
		return fmt.Sprintf(say.Status.Thinking, t.name(p.Turn()))
	default:
		return fmt.Sprintf(say.Status.Turn, t.name(p.Turn()))
	}
}

func (t *table) wins(m rules.Mark) string { return fmt.Sprintf(say.Status.Won, t.name(m)) }

// detail is the one thing most worth saying under the headline.
func (t *table) detail(p rules.Position) string {
	words := say.Games[p.Game()]
	switch hint := t.view.hint; {
	case hint.Reason != 0:
		return fmt.Sprintf(words.Reasons[hint.Reason], longName(p.Game(), hint.Cell), hint.Value.Moves)
	case t.view.slow:
		return say.Coach.Looking
	case t.view.revealed:
		return say.Status.Revealed
	case t.view.back > 0 && p.Played() == 0:
		return say.Status.ViewingStart
	case t.view.back > 0:
		return fmt.Sprintf(say.Status.Viewing, p.Played(), t.match.Round.Played())
	case p.Lines() != nil:
		return fmt.Sprintf(words.Line, t.name(p.Turn().Other()), sums(p.Lines()))
	case p.Outcome() == rules.Tie && p.Numbers(rules.Nobody) != 0:
		return fmt.Sprintf(say.Status.OutOfMoves, p.Played())
	case p.Outcome() == rules.Tie:
		return say.Status.NoLine
	default:
		return guidance(p)
	}
}

// guidance says what the player to move must know, or else what the game is about.
func guidance(p rules.Position) string {
	if c, fades := p.Fading(); fades {
		return fmt.Sprintf(say.Status.Fades, say.Board.Marks[p.At(c)], longName(p.Game(), c))
	}
	if !hasSmallBoards(p.Game()) || p.Played() == 0 {
		return say.Games[p.Game()].Goal
	}
	if board, only := onlyBoard(p); only {
		return fmt.Sprintf(say.Status.InBoard, say.Board.Places[board])
	}
	return say.Status.AnyBoard
}

func sums(lines []rules.Line) string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.String()
	}
	return strings.Join(texts, say.Status.And)
}
