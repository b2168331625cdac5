package save

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/rules"
)

func invitation(n int) Friend {
	return Friend{Game: remote.New(fmt.Sprintf("%032x", n), rules.Classic)}
}

func TestUnusedInvitationsGoFirstAndLeaveTheirSeats(t *testing.T) {
	joined, moved := invitation(0), invitation(1)
	joined.O.Joined, moved.Game = true, moved.Play(4).Sent()
	s := Data{}.WithFriend(joined).WithFriend(moved)
	for n := 2; n < 5*maxFriends; n++ {
		s = s.WithFriend(invitation(n))
	}
	s, err := Decode(Encode(s))
	if err != nil || len(s.Friends) != maxFriends+1 || s.Friends[maxFriends] != joined || s.Friends[maxFriends-1] != moved {
		t.Errorf("%v: got %v", err, s.Friends)
	}
	if seat, _ := s.Seat(invitation(2).ID); seat != SeatIn(invitation(2).Game) {
		t.Errorf("the oldest invitation's seat is %v", seat)
	}
}

func TestAFullOlderSaveKeepsEveryGameAndLinkAsPlayGoesOn(t *testing.T) {
	var s Data
	for n := range 2 * maxFriends {
		f := invitation(n)
		f.O.Joined = n%2 == 0
		s = s.WithFriend(f)
	}
	const link = `{"game":"classic","vs":"human","round":{"first":"o","moves":"b2a1"},"you":"x","known":{"first":"o","moves":"b2"}},`
	links := strings.TrimSuffix(strings.Repeat(link, maxFriends), ",")
	s, err := Decode(strings.Replace(Encode(s), `"version":5`, `"version":3,"links":[`+links+`]`, 1))
	for _, f := range s.Friends {
		s = s.WithFriend(f)
	}
	if again, againErr := Decode(Encode(s)); err != nil || againErr != nil || len(again.Friends) != 3*maxFriends {
		t.Errorf("%d games are left: %v, %v", len(again.Friends), err, againErr)
	}
}

func TestASavedLinkBecomesAGameWithAFriend(t *testing.T) {
	for _, tc := range []struct {
		first, moves, known, opened string
		unsent                      bool
	}{
		{"x", "b2", "", "", true},
		{"x", "b2", "b2", "", false},
		{"x", "b2a1", "b2a1", "b2a1", false},
		{"o", "b2a1", "b2", "b2", true},
		{"x", "a1a2b1b2c1", "a1a2b1b2", "a1a2b1b2", true},
	} {
		s, err := Decode(fmt.Sprintf(`{"version":3,"game":"classic","vs":"human","links":[{"game":"classic","vs":"human","you":"x",
			"round":{"first":%q,"moves":%q},"known":{"first":%[1]q,"moves":%[3]q}}]}`, tc.first, tc.moves, tc.known))
		opened, now := match.WithFriend(rules.Classic, rules.X), match.WithFriend(rules.Classic, rules.X)
		opened.Round, _ = match.ParseRound(rules.Classic, tc.first, tc.opened, "")
		now.Round, _ = match.ParseRound(rules.Classic, tc.first, tc.moves, "")
		if g := s.Friends[0]; err != nil || g.Match() != now || g.Unsent != tc.unsent || !g.CameFrom(opened) {
			t.Errorf("%+v: got %+v, %v", tc, g, err)
		}
	}
}
