package match

import "github.com/tictactoe/tictactoe/rules"

// WithFriend returns an empty match against a person on another device.
func WithFriend(game rules.Game, seat rules.Mark) Match {
	return Match{Pairing: Pairing{Game: game}, Seat: seat, Strict: true}
}

// Mine returns the one side that is played on this device, or Nobody if both are.
func (m Match) Mine() rules.Mark {
	if m.Seat == rules.Nobody && m.Opponent != Human {
		return rules.X
	}
	return m.Seat
}

// Computer returns the computer's side, if it has one.
func (m Match) Computer() rules.Mark {
	if m.Opponent == Human {
		return rules.Nobody
	}
	return m.Mine().Other()
}

// Friend returns the side of a friend who plays on another device, or Nobody.
func (m Match) Friend() rules.Mark {
	if m.Opponent != Human {
		return rules.Nobody
	}
	return m.Mine().Other()
}

// HasFriend reports whether the other side is a person on another device.
func (m Match) HasFriend() bool { return m.Friend() != rules.Nobody }

// theyMoveAfter reports whether move n+1 belongs to the computer or to a friend on another device.
func (m Match) theyMoveAfter(n int) bool { return m.Round.Mover(n) == m.Mine().Other() }

// TheirTurn reports whether the round waits for the computer or for a friend.
func (m Match) TheirTurn() bool { return m.theyMoveAfter(m.Round.played) && !m.Over() }

func (m Match) ComputersTurn() bool { return m.Opponent != Human && m.TheirTurn() }

// MayPlayAfter reports whether this device may make move n+1, or replace it if it was already made.
func (m Match) MayPlayAfter(n int) bool {
	if m.theyMoveAfter(n) || m.Round.GaveUp != rules.Nobody {
		return false
	}
	return n == m.Round.played || !m.Strict
}
