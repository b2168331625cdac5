package save

import (
	"errors"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/fake"
)

const key = "game"

// full holds a save, and has no room for a byte more.
func full(text string) *fake.Storage {
	storage := fake.NewStorage(key, text)
	storage.Quota = len(text)
	return storage
}

func afterAMove(s State) State {
	m := s.Match()
	return s.With(m.Play(m.Round.Played(), m.Position().Legal()[0]))
}

func move(s *Store) error { return errors.Join(s.Load(), s.Save(afterAMove(s.State()))) }

func TestTwoStoresPlayOneMatch(t *testing.T) {
	storage := fake.NewStorage()
	a, b := NewStore(storage, key), NewStore(storage, key)
	if err := errors.Join(move(a), move(b), move(a), b.Load()); err != nil || b.State().Match().Round.Played() != 3 {
		t.Errorf("%v, %s", err, storage.Values[key])
	}
}

func TestEachDamagedSaveIsCopiedAndReportedOnce(t *testing.T) {
	storage := fake.NewStorage()
	for _, damaged := range []string{"one", "two"} {
		storage.Values[key] = damaged
		s := NewStore(storage, key)
		if err := s.Load(); !errors.Is(err, ErrDamaged) {
			t.Fatalf("got %v", err)
		}
		if err := errors.Join(NewStore(storage, key).Load(), move(s)); err != nil {
			t.Fatalf("reported again: %v", err)
		}
	}
	if len(storage.Values) != 2 || storage.Values[key+":damaged-1"] != "two" {
		t.Errorf("storage holds %v", storage.Values)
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
	storage := fake.NewStorage(key, `{"version":4}`)
	s := NewStore(storage, key)
	if err := errors.Join(move(s), move(s)); !errors.Is(err, ErrNewer) || storage.Values[key] != `{"version":4}` || s.State().Match().Round.Played() != 2 {
		t.Errorf("%v, %v", err, storage.Values)
	}
}

func TestTheCopyOfADamagedSaveIsBounded(t *testing.T) {
	storage := fake.NewStorage(key, strings.Repeat("{", 2*maxCopySize))
	_ = NewStore(storage, key).Load()
	if size := len(storage.Values[key+":damaged-1"]); size != maxCopySize {
		t.Errorf("the copy has %d bytes", size)
	}
}

func TestSavingResumesAfterADamagedSaveThatFillsTheStorage(t *testing.T) {
	for _, size := range []int{100, 3 << 20} {
		storage := full(strings.Repeat("{", size))
		s := NewStore(storage, key)
		if err := move(s); !errors.Is(err, ErrDamaged) || storage.Values[key+":damaged-1"] == "" {
			t.Errorf("%d bytes: %v, and no copy", size, err)
		}
		storage.Quota += 1000
		if err := move(s); err != nil || storage.Values[key] != Encode(s.State()) {
			t.Errorf("%d bytes, with room again: %v", size, err)
		}
	}
}

func TestPlayGoesOnWhenStorageIsFull(t *testing.T) {
	s := NewStore(full(Encode(afterAMove(State{}))), key)
	if err := errors.Join(move(s), move(s)); !errors.Is(err, ErrNotSaved) || s.State().Match().Round.Played() != 3 {
		t.Errorf("%v, with %d moves", err, s.State().Match().Round.Played())
	}
}
