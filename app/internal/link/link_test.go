package link

import (
	"errors"
	neturl "net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/rules"
)

const canonical = "game=misere&first=o&vs=easy&moves=b2a1"

var mangled = []string{
	canonical,
	"MOVES=B2A1&VS=Easy&First=O&GAME=MISÈRE",
	"game=misere&first=o&vs=easy&moves=b2, a1",
	"game=misere&first=o&vs=easy&moves=b2%2C%20a1",
	"game=misere&first=o&vs=easy&moves=b2+a1",
	"game=misere&first=o&vs=easy&moves=b2%E2%80%93a1",
	"game%3Dmisere%26first%3Do%26vs%3Deasy%26moves%3Db2a1",
	"game%253Dmisere%2526first%253Do%2526vs%253Deasy%2526moves%253Db2a1",
	"game=misere&amp;first=o&AMP;vs=easy&amp;amp;moves=b2-a1",
	canonical + ").",
	canonical + "%F0%9F%98%80",
	canonical + "❤️lol",
	canonical + "%3C3",
	canonical + "^^",
	canonical + "よろしく",
	canonical + "ｗｗｗ",
	canonical + "、3時に",
	canonical + "привет",
	"moves=b2a1&first=o&vs=easy&game=misere👍🏽",
	canonical + "!%22>",
	canonical + "”。\u200b\n",
	"moves=b2a1&first=o&vs=easy&game=misere?",
	canonical + "?utm_source=chat&fbclid=1",
	"utm=chat&&" + canonical + "&note&game=misere&first=",
}

func TestLinksAreReadAsPeoplePassThemOn(t *testing.T) {
	for _, fragment := range mangled {
		if m, err := Parse(fragment); err != nil || m.Kind != Shared || Format(m.Match) != canonical {
			t.Errorf("%q: got %q, %v", fragment, Format(m.Match), err)
		}
	}
}

func TestEveryPartIsOptional(t *testing.T) {
	for _, fragment := range []string{"moves=", "game=classic", "first=x", "vs=human", "moves=.", "moves=😀"} {
		if m, err := Parse(fragment); err != nil || m.Position() != (rules.Position{}) || m.Pairing != (match.Pairing{}) {
			t.Errorf("%q: got %+v, %v", fragment, m, err)
		}
	}
}

var noLinks = []string{
	"", "top", "100%", "moves", "utm=chat", "endgame=1", "mini-game=1", ":~:text=game", "_=_", "view=full", "id=7", "number=2", "caf%C3%A9",
}

func TestThePatternAgreesWithParseOnWhatIsALink(t *testing.T) {
	links := []string{"view=board", "VIEW%3DBOARD", "id=" + id, "live=", "puzzle=today", "progress=x", "goal=9", "utm=chat&amp;vs=easy", "(you=x)"}
	pattern := regexp.MustCompile("(?i)" + Pattern())
	for _, fragment := range slices.Concat(mangled, links, noLinks) {
		_, err := Parse(fragment)
		if matches := pattern.MatchString("#" + unescape(unescape(fragment))); matches == errors.Is(err, ErrNoLink) {
			t.Errorf("%q: the pattern says %t, and Parse gives %v", fragment, matches, err)
		}
	}
}

func TestOtherFragmentsAreNoLinks(t *testing.T) {
	for _, fragment := range noLinks {
		if _, err := Parse(fragment); !errors.Is(err, ErrNoLink) {
			t.Errorf("%q: got %v", fragment, err)
		}
	}
}

func TestWhatMayBeAMoveIsNeverDropped(t *testing.T) {
	for _, fragment := range []string{
		"moves=b2→a1", "moves=b2\u04301", "moves=b2<a1", "game=шахматы",
		"moves=ｂ２", "moves=５", "moves=Ｂ2", "moves=b2ａ１", "moves=%EF%BD%82%EF%BC%92",
		"game=pick15&moves=５", "game=pick15&moves=5、2", "game=pick15&moves=٥", "game=pick15&moves=5،2",
	} {
		if _, err := Parse(fragment); !errors.As(err, new(*PartError)) {
			t.Errorf("%q: got %v", fragment, err)
		}
	}
}

func TestABadLinkStillAsksForTheBoardAlone(t *testing.T) {
	for _, bad := range []string{"moves=b2b2", "game=chess", "vs=easy&vs=expert", "moves=" + strings.Repeat("a1", maxLength)} {
		if l, err := Parse(strings.ToUpper(BoardOnly(bad))); err == nil || !l.BoardOnly {
			t.Errorf("%.20s: BoardOnly is %t, and the error %v", bad, l.BoardOnly, err)
		}
	}
}

func TestPick15ReadsNumbers(t *testing.T) {
	for _, moves := range []string{"5,2,9", "5, 2, 9.", "5-2-9", "529", "b2a1a2"} {
		if got, err := find("Your go: #game=pick15&moves=" + moves); err != nil || rules.FormatMoves(got.Round.Moves()) != "b2a1a2" {
			t.Errorf("%q: got %v, %v", moves, got.Round.Moves(), err)
		}
	}
	for _, fragment := range []string{"game=pick15&moves=5,10", "game=pick15&moves=a10", "game=pick15&moves=5，2", "moves=5,2"} {
		if _, err := Parse(fragment); !errors.As(err, new(*PartError)) {
			t.Errorf("%q: got %v", fragment, err)
		}
	}
}

func TestTheLengthLimit(t *testing.T) {
	longest := "moves=b2&pad=" + strings.Repeat("é", maxLength-13)
	if _, err := Parse(longest); err != nil {
		t.Error(err)
	}
	if _, err := Parse(longest + "x"); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
}

func TestTheOpenerHasTheNextMove(t *testing.T) {
	for fragment, want := range map[string]rules.Mark{
		"vs=easy": rules.O, "vs=easy&moves=b2": rules.X, "vs=easy&first=o": rules.X, "moves=b2": rules.Nobody,
	} {
		m, err := Parse(fragment)
		if err != nil || m.Computer() != want || m.ComputersTurn() {
			t.Errorf("%s: the computer is %q, %v", fragment, m.Computer(), err)
		}
	}
}

func TestALinkKeepsThePersonsSideAgainstTheComputer(t *testing.T) {
	m := match.Match{Pairing: match.Pairing{Opponent: match.Easy}}
	asO, _ := Parse("vs=expert&first=o&moves=a1a2b1b2")
	for _, shared := range []match.Match{m, m.Play(0, 4), m.SwapStarter(), asO.Play(4, 2)} {
		if opened, err := Parse(Format(shared)); err != nil || opened.Computer() != shared.Computer() || opened.Round != shared.Round {
			t.Errorf("%s: the computer is %v, %v", Format(shared), opened.Computer(), err)
		}
	}
}

const id = "0123456789abcdef0123456789abcdef"

func TestInvitations(t *testing.T) {
	got, err := Parse(strings.ToUpper(ToFriend(remote.New(id, rules.Ultimate), rules.O)) + ").")
	if g := got.FriendGame; err != nil || g.ID != id || !g.Live || !g.Blank() || got.Match != match.WithFriend(rules.Ultimate, rules.O) {
		t.Errorf("got %+v, %v", got, err)
	}
	for _, bad := range []string{"live=", "live=" + id[1:], "live=../" + id[3:], "id=" + id[1:]} {
		if _, err := Parse(bad); !errors.Is(err, remote.ErrUnreadable) {
			t.Errorf("%s: got %v", bad, err)
		}
	}
}

// evening returns a game with a friend in its second round, as O receives it in a link.
func evening() remote.Game {
	g := remote.New(id, rules.Classic).Rename("Zoë & <Co>").Play(4)
	g = g.Sit(rules.O).GiveUp().Choose(rules.Ultimate).Play(40)
	return g.Sit(rules.X).Play(36).Sent().Sit(rules.O)
}

func TestAWholeGameSurvivesTheWay(t *testing.T) {
	fragment := ToFriend(evening(), rules.O)
	pasted := []string{strings.ToUpper(fragment), strings.ReplaceAll(fragment, "&", "&amp;"), neturl.QueryEscape(fragment), fragment + "😀"}
	for _, text := range pasted {
		if got, err := find("Your move https://example.com/#" + text); err != nil || got.FriendGame != evening() {
			t.Errorf("%q: got %v, %v", text, got.FriendGame, err)
		}
	}
}

func TestAWholeGameThatIsCutOffIsRefused(t *testing.T) {
	byLink := evening()
	byLink.Live = false
	// The last is in the order of release 9dcf659.
	for _, fragment := range []string{ToFriend(evening(), rules.O), ToFriend(byLink, rules.O), "id=" + id + "&you=o&notes=1.1.0.0.0&moves=b2"} {
		for end := range fragment {
			if got, err := Parse(fragment[:end]); err == nil {
				t.Errorf("%q: got %v", fragment[:end], got.FriendGame)
			}
		}
	}
}

func TestWithoutAnIDAFriendsPartsAreUnknownParts(t *testing.T) {
	if got, err := Parse("id=7&notes=a&notes=b&moves=b2&you=o"); err != nil || got.FriendGame.ID != "" || got.Round.Played() != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := Parse("id=7&wins=2"); !errors.Is(err, ErrNoLink) {
		t.Errorf("got %v", err)
	}
}

const (
	written = "game=misere&first=o&vs=human&you=o&moves=b2a1c3b1"
	url     = "https://example.com/ttt/?a=1#" + written
)

func TestFindReadsALinkThatEndsAMessage(t *testing.T) {
	for _, pasted := range []string{written, url, " " + url + "\r\n", "Your move:\n" + url, "<" + url + ">", "どうぞ" + url + "。よろしく"} {
		if got, err := find(pasted); err != nil || Format(got.Match) != written {
			t.Errorf("%q: got %q, %v", pasted, Format(got.Match), err)
		}
	}
}

func TestAWrappedLinkIsNeverAnotherPosition(t *testing.T) {
	for at := range url {
		for _, wrap := range []string{"\n", "\r\n", "\n> ", " "} {
			pasted := url[:at] + wrap + url[at:]
			if got, err := find(pasted); err == nil && Format(got.Match) != written {
				t.Errorf("%q: got %q, %v", pasted, Format(got.Match), err)
			}
		}
	}
}

func TestFindNamesWhatItCannotRead(t *testing.T) {
	for pasted, want := range map[string]string{
		"hello":                       ErrNoLink.Error(),
		url + "\na3":                  ErrUnclear.Error(),
		url + " good luck":            ErrUnclear.Error(),
		"#moves=b2 " + url:            ErrUnclear.Error(),
		"#moves=b2z9":                 `cannot read moves="z9"`,
		strings.Repeat(url+" ", 1000): ErrTooLong.Error(),
	} {
		if _, err := find(pasted); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", pasted, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range append(mangled, url+"\n> a3", ToFriend(evening(), rules.X), "game=pick15&moves=5, 2", "moves=b%", "game=ultimate&moves=d4c3g7c2g4c1g1", "game=vanishing&moves=a1a2b1b2c3a3c1", "vs=\xff",
		"moves=b2b1&goal=3", "puzzle=2026-12-26", "progress="+progress.Progress{}.String()) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := find(text)
		if err != nil {
			_, part := errors.AsType[*PartError](err)
			_, move := errors.AsType[*rules.MoveError](err)
			if !part && !move && !slices.Contains([]error{ErrNoLink, ErrTooLong, ErrUnclear, ErrNothingToPlay, remote.ErrUnreadable, progress.ErrAltered}, err) {
				t.Fatalf("an error of no known kind: %v", err)
			}
			return
		}
		fragment := Format(m.Match)
		switch {
		case m.FriendGame.ID != "":
			fragment = ToFriend(m.FriendGame, m.Seat)
		case m.Goal > 0:
			fragment = toPuzzle(m)
			m.Match, m.Opponent = match.Match{Pairing: m.Pairing, Round: m.Round}, match.Human
		case m.Kind == Own:
			fragment = ToPairing(m.Pairing)
		case m.Date == Today:
			return
		case m.Date != 0:
			fragment = ToDate(m.Date)
		case m.Kind == Progress:
			fragment, _ = ToProgress(m.Progress)
		}
		if m.BoardOnly {
			fragment = BoardOnly(fragment)
		}
		if again, err := Parse(fragment); len(fragment) <= maxLength && (err != nil || again != m) {
			t.Fatalf("%+v came back as %+v, %v", m, again, err)
		}
	})
}

func find(text string) (Link, error) {
	fragment, err := Find(text)
	if err != nil {
		return Link{}, err
	}
	return Parse(fragment)
}
