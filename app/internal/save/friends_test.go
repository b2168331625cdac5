package save

import (
	"fmt"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

func invitation(n int) Friend {
	return Friend{Game: friend.New(fmt.Sprintf("%032x", n), rules.Classic, true).Sit(rules.X, "aaaaaa")}
}

func TestUnusedInvitationsGoFirstAndLeaveTheirSeats(t *testing.T) {
	joined, moved := invitation(0), invitation(1)
	joined.O.Joined, moved.Game = true, moved.Play(4).Sent()
	s := State{}.WithFriend(joined).WithFriend(moved)
	for n := 2; n < 5*MaxFriends; n++ {
		s = s.WithFriend(invitation(n))
	}
	s, err := Decode(Encode(s))
	if err != nil || len(s.Friends) != MaxFriends+1 || s.Friends[MaxFriends] != joined || s.Friends[MaxFriends-1] != moved {
		t.Errorf("%v: got %v", err, s.Friends)
	}
	if seat, _ := s.Seat(invitation(2).ID); seat != SeatIn(invitation(2).Game) {
		t.Errorf("the oldest invitation's seat is %v", seat)
	}
}

func TestLinksAreBoundedAndUnsentOnesGoLast(t *testing.T) {
	unsent := match.Match{Mode: match.Seated, Seat: rules.X}.Play(0, 4)
	s := State{}.WithLink(unsent)
	for range 3 * MaxFriends {
		s = s.WithLink(unsent.Sent())
	}
	if len(s.Links) != MaxFriends || s.Links[MaxFriends-1] != unsent {
		t.Errorf("got %+v", s.Links)
	}
}
