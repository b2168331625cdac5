package save

import (
	"errors"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

const key = "game"

// full returns a storage that holds a save, and has no room for one more byte.
func full(text string) *fake.Storage {
	storage := fake.NewStorage(key, text)
	storage.Quota = len(text)
	return storage
}

func afterAMove(s Data) Data {
	m := s.Match()
	return s.With(m.Play(m.Round.Played(), m.Position().Legal()[0]))
}

func move(s *Store) error {
	s.Load()
	s.Save(afterAMove(s.Data()))
	return s.Err()
}

func loaded(storage Storage) *Store {
	s := NewStore(storage, key)
	s.Load()
	return s
}

func TestTwoStoresPlayOneMatch(t *testing.T) {
	storage := fake.NewStorage()
	a, b := loaded(storage), loaded(storage)
	err := errors.Join(move(a), move(b), move(a))
	b.Load()
	if err != nil || b.Data().Match().Round.Played() != 3 {
		t.Errorf("%v, %s", err, storage.Values[key])
	}
}

func TestEachDamagedSaveIsCopiedAndReportedOnce(t *testing.T) {
	storage := fake.NewStorage()
	for text, salvaged := range map[string]bool{"no JSON": false, `{"version":3,"game":"misere","vs":"human","days":"?"}`: true} {
		storage.Values[key] = text
		first, second := loaded(storage).Damage(), loaded(storage).Damage()
		if first != (Damage{Found: true, Salvaged: salvaged, Copied: true}) || second.Found {
			t.Errorf("%s: got %+v, and then %+v", text, first, second)
		}
		if len(storage.Values) != 2 || storage.Values[key+":damaged-1"] != text {
			t.Errorf("storage holds %v", storage.Values)
		}
	}
}

func TestDamageOrAWipeUnderARunningPageLosesNothing(t *testing.T) {
	for _, text := range []string{"", "{"} {
		storage := fake.NewStorage()
		s := NewStore(storage, key)
		_ = move(s)
		storage.Values[key] = text
		_ = move(s)
		if saved, err := Decode(storage.Values[key]); err != nil || saved.Match().Round.Played() != 2 {
			t.Errorf("after %q: %v, %s", text, err, storage.Values[key])
		}
	}
}

func TestANewerSaveIsNeverOverwritten(t *testing.T) {
	storage := fake.NewStorage(key, `{"version":99}`)
	s := NewStore(storage, key)
	if err := errors.Join(move(s), move(s)); !errors.Is(err, ErrNewer) || storage.Values[key] != `{"version":99}` || s.Data().Match().Round.Played() != 2 {
		t.Errorf("%v, %v", err, storage.Values)
	}
}

func TestADamagedSaveStaysUntilThereIsRoomForItsCopy(t *testing.T) {
	damaged := strings.Replace(version3, `"moves": "a1"`, `"moves": "a1a1"`, 1)
	storage := full(damaged)
	s := loaded(storage)
	if err := move(s); !errors.Is(err, ErrNotSaved) || s.Damage().Copied || storage.Values[key] != damaged {
		t.Errorf("%v, %+v, %v", err, s.Damage(), storage.Values)
	}
	storage.Quota = 0
	if err := move(s); err != nil || !s.Damage().Copied || storage.Values[key+":damaged-1"] != damaged {
		t.Errorf("with room again: %v, %+v, %v", err, s.Damage(), storage.Values)
	}
}

func TestJunkThatFillsTheStorageIsCutToMakeRoom(t *testing.T) {
	storage := full(strings.Repeat("{", 3<<20))
	if err := move(loaded(storage)); err != nil || len(storage.Values[key+":damaged-1"]) != maxCopySize {
		t.Errorf("%v, with a copy of %d bytes", err, len(storage.Values[key+":damaged-1"]))
	}
}

func TestPlayGoesOnWhenStorageIsFull(t *testing.T) {
	s := NewStore(full(Encode(afterAMove(Data{}))), key)
	if err := errors.Join(move(s), move(s)); !errors.Is(err, ErrNotSaved) || s.Data().Match().Round.Played() != 3 {
		t.Errorf("%v, with %d moves", err, s.Data().Match().Round.Played())
	}
}

func TestEveryPartOfAStateCanBeRepeatedInAnother(t *testing.T) {
	whole, _ := Decode(version3)
	whole.Pairing = match.Pairing{Game: rules.Misere, Opponent: match.Easy}
	again := Data{}.withChanges(Data{}, whole)
	if Encode(again) != Encode(whole) {
		t.Errorf("got  %s\nwant %s", Encode(again), Encode(whole))
	}
	if rest := whole.withChanges(whole, Data{}); len(rest.Friends)+len(rest.matches) > 0 {
		t.Errorf("what was dropped came back: %s", Encode(rest))
	}
}
