package mode

import (
	"cmp"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Base is a [play.Table] with the site's sound and sharing added. A mode embeds it, and so gets
// every method of [Mode] except Address and Describe. [Base.DescribeScene] does most of the work
// of Describe.
type Base struct {
	play.Table
	Tab *Tab
}

// NewBase puts a match on a table.
func NewBase(tab *Tab, m match.Match) *Base {
	b := &Base{Tab: tab}
	b.Clock, b.Thinker = tab.Clock, tab.Thinker
	b.OnMove = func(s play.State) {
		tab.MoveCount++
		tab.Sound(s.Tune())
	}
	b.Configure(b.Options())
	b.Open(m)
	return b
}

func (b *Base) Match() match.Match { return b.State().Match }

func (b *Base) Options() play.Options {
	saved := b.Tab.Saved()
	return play.Options{
		ShowOutcomes: saved.Settings.ShowOutcomes, ShowNumbers: saved.Settings.ShowNumbers, ShowSquare: saved.Settings.ShowSquare,
		PlayedBefore: saved.HasEarlierRound(b.Match()), Covered: b.Tab.Sheet != screen.NoSheet,
	}
}

// Hear ignores every event.
func (*Base) Hear(Event) {}

// DescribeBeneath adds no news.
func (*Base) DescribeBeneath(*screen.Screen) {}

// Sync applies the settings.
func (b *Base) Sync() error {
	b.Configure(b.Options())
	return nil
}

// ShareMessage returns a link to the position on the board. Between two people the link assigns no
// side, so whoever opens it can play both. The empty board of a match with a score gives the link
// that opens the reader's own match, so that each pupil of a class gets a score too.
func (b *Base) ShareMessage() Message {
	m, say := b.Match(), b.Tab.Words
	m.Round = b.State().OnBoard()
	isWayIn := m.Round.Played() == 0 && !m.Unscored && !m.HasFriend()
	if m.Opponent == match.Human {
		m.Seat = rules.Nobody
	}
	message := Message{Fragment: link.Format(m), Title: say.Say("share.look", "game", say.Game(m.Game))}
	if isWayIn {
		message.Fragment = link.ToPairing(m.Pairing)
	}
	return message
}

// DescribeScene fills in the screen for an ordinary match. The scene is the table's state, with any
// names or news that the mode has added.
func (b *Base) DescribeScene(s *screen.Screen, scene play.Scene) {
	say := s.Words
	// The second round starts with a tip, because nobody would look for a new switch in the menu.
	if m := scene.Match; scene.OffersSquare() && !scene.ShowsSquare() && m.Number() == 2 && !m.Begun() {
		scene.News = cmp.Or(scene.News, say.Say("guide.square"))
	}
	s.Scene, s.Status, s.ArrowsStep = scene, say.Status(scene), scene.View.Reviewing
	s.Title = screen.GameSelect(scene.Match.Game)
	s.Controls = screen.ControlsOf(say, scene.State, !s.BoardOnly)
	if scene.View.Reviewing && !s.BoardOnly {
		s.Title, s.Controls = screen.Title(say.Say("button.review")), screen.ReviewOf(say, scene)
	}
	if scene.ShowsVerdict() {
		s.Chart = screen.ChartOf(say, scene)
	}

	m, hasOutcomes := scene.Match, computer.Solvable(scene.Match.Game) && scene.HelpAllowed()
	switch s.Sheet {
	case screen.Menu:
		canReview := scene.CanReview() && !m.Over() && !scene.View.Reviewing && !s.BoardOnly
		s.SheetBody = []screen.Part{
			screen.If(m.SwapStarter() != m, screen.Button{
				Action: screen.Closing{Then: play.SwapStarter},
				Label:  say.LetStart(scene), Icon: screen.SwapIcon, Look: screen.MenuItem,
			}),
			screen.If(canReview, say.Item(screen.Closing{Then: play.OpenReview}, "button.review", screen.ReviewIcon)),
			screen.If(hasOutcomes, say.Switch(screen.Outcomes, "button.outcomes", scene.Options.ShowOutcomes)),
		}
	case screen.Help:
		if !s.BoardOnly {
			threats := screen.If(!m.Game.HasSmallBoards(), say.Text("help.threats"))
			s.SheetBody = []screen.Part{say.Heading("button.review"), say.Text("help.review"), threats}
		}
		if hasOutcomes {
			s.SheetBody = append(s.SheetBody, say.Heading("button.outcomes"), say.Text("note.outcomes"))
		}
	}
}

// Choices returns the opponents and the games to choose from. The stars are hidden, unless the
// caller sets ShowStars.
func (b *Base) Choices() screen.Choices {
	saved, playing := b.Tab.Saved(), b.Match()
	c := screen.Choices{Pairing: playing.Pairing, Stars: saved.Stars[:]}
	for _, opponent := range match.Opponents() {
		m := saved.MatchOf(match.Pairing{Game: playing.Game, Opponent: opponent})
		c.Unfinished[opponent] = m != playing && m.Begun() && !m.Over()
	}
	c.Rung = saved.MatchOf(match.Pairing{Game: playing.Game, Opponent: match.Medium}).NextRung()
	if playing.Opponent == match.Medium {
		// This can differ from the saved rung, because in a shared game Medium has no rung.
		c.Rung = playing.NextRung()
	}
	return c
}
