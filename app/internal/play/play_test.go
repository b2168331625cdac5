package play

import (
	"cmp"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

// A sitting is a table with its own fake clock.
type sitting struct {
	*testing.T
	*Table
	clock *fake.Clock
	moves int // moves counts the calls of OnMove.
}

// do carries out an action. If the action opens a try-out, the same table shows it.
func (s *sitting) do(a Action) {
	if tried, ok := s.Do(a).(TryOut); ok {
		s.Open(tried.Match)
	}
}

func (s *sitting) toggleReview() {
	if s.state.View.Reviewing {
		s.do(CloseReview)
	} else {
		s.do(OpenReview)
	}
}

func sit(t *testing.T, m match.Match) *sitting {
	s := &sitting{T: t, clock: &fake.Clock{}}
	s.Table = &Table{Clock: s.clock, Thinker: fake.Thinker{Clock: s.clock}, OnMove: func(State) { s.moves++ }}
	s.Open(m)
	return s
}

// at returns a match in which some moves have been made.
func at(m match.Match, moves string) match.Match {
	m.Round, _ = match.NewRound(m.Game, rules.X, fake.Cells(moves), nil)
	return m
}

func of(game rules.Game) match.Match { return match.Match{Pairing: match.Pairing{Game: game}} }

var againstEasy = match.Match{Pairing: match.Pairing{Opponent: match.Easy}}

func (s *sitting) tap(moves string) *sitting {
	for _, c := range fake.Cells(moves) {
		s.do(Tap(c))
	}
	return s
}

// shows lets a minute pass, and then checks the moves on the board.
func (s *sitting) shows(moves string) {
	s.Helper()
	s.clock.Pass(time.Minute)
	if got := rules.FormatMoves(s.state.Match.Round.Moves()[:s.state.Shown()]); got != moves {
		s.Errorf("the board shows %q, want %q", got, moves)
	}
}

func TestTheComputerAnswersOnceAfterItsPause(t *testing.T) {
	s := sit(t, againstEasy).tap("b2 c3")
	if s.clock.Pass(answerPause - 1); s.state.Shown() != 1 || !s.state.Waiting() || s.state.CanHint() || s.state.View.Nudge != "" {
		t.Errorf("before the answer: %+v", s.state)
	}
	if s.shows("b2a1"); s.moves != 2 {
		t.Errorf("%d moves were heard", s.moves)
	}
	s.do(Undo)
	if s.shows(""); s.state.CanUndo() || !s.state.CanRedo() {
		t.Error("there is only something to redo")
	}
	s.do(Redo)
	s.shows("b2a1")
}

func TestAnAnswerToAPositionThatIsGoneNeverLands(t *testing.T) {
	for name, leave := range map[string]func(*sitting){
		"undo":          func(s *sitting) { s.do(Undo) },
		"new round":     func(s *sitting) { s.do(NewRound) },
		"another match": func(s *sitting) { s.Open(match.Match{}) },
		"another tab":   func(s *sitting) { s.Receive(againstEasy) },
	} {
		t.Run(name, func(t *testing.T) {
			s := sit(t, againstEasy).tap("b2")
			s.clock.Pass(answerPause / 2)
			leave(s)
			s.shows("")
		})
	}
}

func TestOnlyTheLeaderAnswers(t *testing.T) {
	s := sit(t, againstEasy)
	s.Configure(Options{Passive: true})
	s.Receive(at(againstEasy, "b2"))
	s.shows("b2")
	s.Configure(Options{})
	s.shows("b2a1")
}

func TestViewingChangesNothingAndTheComputerWaits(t *testing.T) {
	s := sit(t, at(againstEasy, "b2 a1")).tap("c3")
	s.do(ViewMove(0))
	s.shows("")
	s.tap("b2").shows("b2a1")
	if s.state.Match != at(againstEasy, "b2 a1 c3") {
		t.Errorf("the match is %+v", s.state.Match)
	}
	s.do(Redo)
	s.shows("b2a1c3b1")
}

func TestAStrayTapWhileViewingCanBeUndone(t *testing.T) {
	s := sit(t, at(match.Match{}, "a1 a2 b1 b2"))
	s.do(ViewMove(2))
	s.tap("c3").shows("a1a2c3")
	s.do(Undo)
	s.shows("a1a2b1b2")
}

func TestTheNextRoundCountsDownUnlessStopped(t *testing.T) {
	const won = "a1a2b1b2c1"
	for name, tc := range map[string]struct {
		stop func(*sitting)
		want string
	}{
		"left alone": {func(*sitting) {}, ""},
		"held":       {func(s *sitting) { s.do(Stop) }, won},
		"undo":       {func(s *sitting) { s.do(Undo) }, "a1a2b1b2"},
		"viewed":     {func(s *sitting) { s.do(ViewMove(1)); s.do(ViewMove(9)) }, won},
		"reviewed":   {func(s *sitting) { s.toggleReview(); s.toggleReview() }, won},
		"revealed":   {func(s *sitting) { s.do(ToggleReveal) }, won},
		"turned off": {func(s *sitting) { s.Configure(Options{}) }, won},
	} {
		t.Run(name, func(t *testing.T) {
			s := sit(t, of(rules.Pick15))
			s.Configure(Options{AutoNext: true})
			s.tap(won).clock.Pass(time.Second)
			if s.state.View.Countdown != countdownSeconds-1 || !s.state.CanReveal() {
				t.Errorf("after a second: %+v", s.state.View)
			}
			tc.stop(s)
			s.shows(tc.want)
		})
	}
}

func TestAWrongTapIsNudged(t *testing.T) {
	for _, tc := range []struct {
		m    match.Match
		back int
		tap  string
		want Nudge
	}{
		{at(match.Match{}, "a1 b2"), 0, "a1", Taken},
		{at(match.Match{}, "a1 b2"), 0, "b2", ""},
		{at(match.Match{}, "a1 a2 b1 b2 c1"), 0, "c3", RoundOver},
		{at(of(rules.Vanishing), "b1 a3 b2 b3 c3 a1"), 0, "b1", Fading},
		{at(of(rules.Ultimate), "d4"), 0, "i9", WrongBoard},
		{at(againstEasy, "b2 a1"), 1, "c3", NotYours},
		{at(match.WithFriend(rules.Classic, rules.X), "b2"), 0, "c3", NotYours},
	} {
		s := sit(t, tc.m)
		s.do(ViewMove(tc.m.Round.Played() - tc.back))
		if s.tap(tc.tap); s.state.View.Nudge != tc.want || s.state.Match != tc.m {
			t.Errorf("%s after %v: got %q, want %q", tc.tap, tc.m.Round.Moves(), s.state.View.Nudge, tc.want)
		}
		if s.clock.Pass(nudgeTime); s.state.View.Nudge != "" {
			t.Errorf("%q stays", tc.want)
		}
	}
}

func TestAHintBelongsToItsPosition(t *testing.T) {
	s := sit(t, at(match.Match{}, "a1"))
	s.do(Hint)
	if s.clock.Pass(quietWait); !s.state.View.HintIsSlow {
		t.Error("a slow hint is not announced")
	}
	if s.shows("a1"); s.state.View.Hint.Cell.String() != "b2" || s.state.View.HintIsSlow {
		t.Errorf("got %+v", s.state.View)
	}
	s.tap("b2").do(Hint)
	if s.tap("c3").shows("a1b2c3"); s.state.View.Hint.Reason != 0 {
		t.Errorf("a hint outlived its position: %+v", s.state.View)
	}
}

func TestHelpIsNoted(t *testing.T) {
	for name, help := range map[string]func(*sitting){
		"none":          func(s *sitting) { s.do(ViewMove(0)); s.do(ViewMove(2)); s.tap("c3") },
		"hint":          func(s *sitting) { s.do(Hint) },
		"undo":          func(s *sitting) { s.do(Undo); s.do(Redo) },
		"outcomes":      func(s *sitting) { s.Configure(Options{ShowOutcomes: true}); s.tap("c3") },
		"a glance":      func(s *sitting) { s.Configure(Options{ShowOutcomes: true}); s.Configure(Options{}) },
		"another start": func(s *sitting) { s.do(ViewMove(0)); s.tap("c3") },
	} {
		s := sit(t, at(againstEasy, "b2 a1"))
		if help(s); s.state.Match.Round.Helped == (name == "none") {
			t.Errorf("%s: helped is %v", name, s.state.Match.Round.Helped)
		}
		if s.do(NewRound); s.state.Match.Round.Helped {
			t.Errorf("%s: a new round counts as helped", name)
		}
	}
}

func TestNoCoachWhileALiveRoundRuns(t *testing.T) {
	live := match.WithFriend(rules.Classic, rules.X)
	s := sit(t, live)
	s.Configure(Options{ShowOutcomes: true})
	s.Announce(at(live, "a1 a2"))
	s.toggleReview()
	if s.shows("a1a2"); s.state.CanHint() || s.state.CanUndo() || s.state.View.Reviewing || s.state.Values() != nil || s.moves != 1 {
		t.Errorf("got %+v", s.state)
	}
	s.Announce(at(live, "a1 a2 b1 b2 c1"))
	if s.toggleReview(); len(s.state.Values()) == 0 {
		t.Errorf("after the round: %+v", s.state)
	}
}

func TestEachEndingHasItsOwnMoodAndTune(t *testing.T) {
	for _, tc := range []struct {
		m     match.Match
		mood  Mood
		slope int
	}{
		// This round is won on the last free cell.
		{at(match.Match{}, "a1 b1 c1 a2 b2 c2 b3 a3 c3"), Won, +1},
		{at(match.Match{}, "a1 a2 b1 b2 c3 c2"), Won, +1},
		{at(againstEasy, "a1 a2 b1 b2 c3 c2"), Lost, -1},
		{at(match.WithFriend(rules.Classic, rules.O), "a1 a2 b1 b2 c1"), Lost, -1},
		{at(match.Match{}, "a1 b1 c1 b2 a2 c2 b3 a3 c3"), Tied, 0},
		{at(match.Match{}, "a1"), "", 0},
		{at(match.Match{}, "a1 b1"), "", 0},
	} {
		var table Table
		table.Open(tc.m)
		mood, notes := table.State().Mood(), table.State().Tune()
		if mood != tc.mood || cmp.Compare(notes[len(notes)-1], notes[0]) != tc.slope || (len(notes) == 1) != (mood == "") {
			t.Errorf("%v: %q, %v", tc.m.Round.Moves(), mood, notes)
		}
	}
}
