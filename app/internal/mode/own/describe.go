package own

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

const resetSheet screen.Sheet = "reset"

func (m *Mode) Describe(s *screen.Screen) {
	say, settings := s.Words, m.Tab.Saved().Settings
	scene := play.Scene{State: m.State(), NameX: settings.NameX, News: m.news(s), NoSums: m.earned || m.helped()}
	forTwo := scene.Match.Opponent == match.Human
	if forTwo {
		scene.NameO = settings.NameO
		s.Scores.RenameO = say.Say("score.rename", "name", say.Name(scene, rules.O))
	}
	s.Scores.RenameX = say.Say("score.rename", "name", say.Name(scene, rules.X))
	m.DescribeScene(s, scene)
	s.Foot = m.choices()

	s.Finale = m.finale()
	if s.Finale && !scene.View.Reviewing {
		s.Status.Headline, s.Status.Detail, s.Status.Neutral = say.Say("star.finale"), say.Say("star.finaleNote"), true
	}
	m.describeSheet(s)
}

func (m *Mode) hasStar() bool { return m.Tab.Saved().Stars[m.Match().Game].Has(m.Match().Opponent) }

func (m *Mode) starCount() int { return m.Tab.Saved().StarCount() }

// finale reports whether the round on the board has just earned the last of the 15 stars.
func (m *Mode) finale() bool { return m.earned && m.starCount() == match.AllStars() }

// helped reports whether the player's use of help has cost this round a star that it could have
// earned.
func (m *Mode) helped() bool {
	playing := m.Match()
	return playing.ForStar() && !m.hasStar() && playing.Round.Helped
}

// news returns a sentence about the round's star or rung, or else a tip about the opponents for a
// new player.
func (m *Mode) news(s *screen.Screen) string {
	say, state, playing := s.Words, m.State(), m.Match()
	tieEarnsStar := playing.Unbeatable() && !m.hasStar() && !m.helped()
	// Whoever has named Player 2 is not alone.
	seemsAlone := m.hasLoneMove() && m.Tab.Saved().Settings.NameO == ""
	opponentsInSight := !s.BoardOnly && !state.View.Reviewing
	// Ultimate needs the status line to say where to play.
	lineIsFree := !state.ShowsNumbers() && !playing.Game.HasSmallBoards()
	switch aboutRung := m.aboutRung(); {
	case m.earned:
		return say.Both(aboutRung, say.StarEarned(m.starCount()))
	case aboutRung != "":
		return aboutRung
	case m.helped() && playing.Beaten():
		return say.Say("star.missed")
	case playing.Lost() && opponentsInSight && m.choices().Suggested != match.Human:
		return say.Say("guide.easier", "level", say.Level(m.choices().Suggested))
	case tieEarnsStar && m.starCount() > 0 && !playing.Begun():
		return say.Both(say.Say("goal."+playing.Game.String()), say.Say("star.openTie"))
	case seemsAlone && opponentsInSight && lineIsFree:
		return say.Say("guide.alone")
	default:
		return ""
	}
}

// aboutRung says whether the round has made the computer stronger or weaker, and at which strength
// beating it earns a star.
func (m *Mode) aboutRung() string {
	say, playing := m.Tab.Words, m.Match()
	number := int(playing.NextRung())
	switch {
	case playing.NextRung() == playing.Rung:
		return ""
	case playing.Lost():
		return say.Numbered("rung.down", number)
	case m.hasStar():
		return say.Numbered("rung.up", number)
	case m.helped():
		return say.Both(say.Numbered("rung.up", number), say.Say("rung.helped"))
	default:
		return say.Both(say.Numbered("rung.up", number), say.Say("rung.star"))
	}
}

// choices returns the opponents and the games. It suggests the next level after a win, and the
// easier one after two losses in a row.
func (m *Mode) choices() screen.Choices {
	c, playing := m.Choices(), m.Match()
	c.ShowStars, c.NewStar, c.SteppedUp = m.starCount() > 0, m.earned, playing.NextRung() > playing.Rung
	switch {
	case playing.NextRung() != playing.Rung:
		// No other level is suggested, because the computer adjusts its own strength.
	case playing.ForStar() && playing.Outcome() == rules.XWon && playing.Opponent < match.Expert:
		c.Suggested = playing.Opponent + 1
	case playing.Lost() && playing.LostLast:
		c.Suggested = playing.Opponent - 1
	}
	return c
}

func (m *Mode) describeSheet(s *screen.Screen) {
	say, pairing := s.Words, m.Match().Pairing
	switch s.Sheet {
	case screen.RenameX:
		s.ShowSheet("settings.rename", m.nameForm(rules.X))
	case screen.RenameO:
		s.ShowSheet("settings.rename", m.nameForm(rules.O))
	case screen.Help:
		stars := []screen.Part{
			say.Heading("help.starsTitle"), say.Text("help.stars"),
			screen.If(pairing.Game == match.Paced.Game, say.Text("help.rungs")),
		}
		s.SheetBody = append(stars, s.SheetBody...)
	case screen.Settings:
		s.SheetBody = []screen.Part{say.Button(resetSheet, "reset.button")}
	case resetSheet:
		s.ShowSheet("reset.title",
			screen.Text(say.Say("reset.text", "game", say.Game(pairing.Game), "opponent", say.Level(pairing.Opponent))),
			screen.If(m.Match().NextRung() > 1, say.Text("rung.reset")),
			screen.Answers(
				say.Button(screen.Cancel, "button.cancel"),
				say.Button(screen.Closing{Then: reset(pairing)}, "reset.yes"),
			),
		)
	}
}

func (m *Mode) nameForm(side rules.Mark) screen.NameForm {
	say, settings := m.Tab.Words, m.Tab.Saved().Settings
	form := screen.NameForm{Side: side, Name: *nameOf(&settings, side), InSheet: true}
	form.Label, form.Placeholder = say.Say("settings.nameOf", "mark", words.Mark(side)), say.Name(play.Scene{}, side)
	if side == m.Match().Mine() {
		form.Label, form.Placeholder = say.Say("settings.yourName"), say.Say("name.you")
	}
	return form
}
