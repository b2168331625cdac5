package visit

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// ownKeeper keeps the own match in the save, which all tabs share.
type ownKeeper struct{ *Visit }

// Keep refuses a change to a match that another tab has changed first.
func (k ownKeeper) Keep(now, next match.Match) match.Match {
	k.Notices.moveOn(now)
	k.update(func(s save.State) save.State {
		if s.Match() != now {
			return s
		}
		if next.Beaten() && !next.Round.Helped && !s.Stars(next.Game).Has(next.Opponent) && !now.Over() {
			s, k.starred = s.WithStar(next.Pairing), next
		}
		return s.With(next).WithLast(next.Pairing)
	})
	return k.Saved().Match()
}

func (k ownKeeper) Leads() bool { return k.lead.held }

func (k ownKeeper) Lead() {
	if !k.lead.held {
		k.lead.request(true)
	}
}

// A lead is this tab's claim to have the computer answer and the next round start.
// The tab that the player last used has it, and the others wait their turn.
type lead struct {
	lock    Lock
	changed func()

	held   bool
	cancel context.CancelFunc
}

func (l *lead) request(steal bool) {
	l.release()
	var ctx context.Context
	ctx, l.cancel = context.WithCancel(context.Background())
	l.held = steal
	l.lock.Request(ctx, steal, func(held bool) {
		if held == l.held {
			return
		}
		if l.held = held; !held {
			l.request(false)
		}
		l.changed()
	})
}

func (l *lead) release() {
	if l.held = false; l.cancel != nil {
		l.cancel()
	}
}

// Early is what a player did before the wasm arrived, as the page's script noted it.
type Early struct {
	Game, Opponent string // chosen, if at all
	// The moves of Classic's first round.
	TwoPlayers, AgainstOffered string
}

// Offered is the opponent that "Play the computer" means.
const Offered = match.Medium

func (e Early) addTo(s save.State) save.State {
	s = playEarly(s, match.Human, e.TwoPlayers)
	s = playEarly(s, Offered, e.AgainstOffered)
	if game, err := rules.ParseGame(e.Game); err == nil {
		s.Pairing.Game = game
	}
	if opponent, known := match.ParseOpponent(e.Opponent); known {
		s.Pairing.Opponent = opponent
		s = s.WithLast(s.Pairing)
	}
	return s
}

// playEarly adds the moves if they go on from the saved match. Another tab may
// have handed over some of them, or played differently since.
func playEarly(s save.State, opponent match.Opponent, moves string) save.State {
	m := s.MatchOf(match.Pairing{Opponent: opponent})
	round, err := match.ParseRound(m.Game, rules.X.String(), moves, "")
	if err != nil || m.Number() > 1 || round.Played() <= m.Round.Played() || !round.Continues(m.Round) {
		return s
	}
	round.Helped = m.Round.Helped
	if m.Round = round; m.Beaten() && !round.Helped {
		s = s.WithStar(m.Pairing)
	}
	return s.With(m).WithLast(m.Pairing)
}
