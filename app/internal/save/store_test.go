package save

import (
	"errors"
	"testing"
)

const key = "game"

type memory map[string]string

func (m memory) Get(key string) (string, error) { return m[key], nil }

func (m memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// full refuses to store anything.
type full struct{ memory }

func (full) Set(string, string) error { return errors.New("quota exceeded") }

func afterAMove(s State) State {
	m := s.Match()
	return s.With(m.Play(m.Round.Played(), m.Position().Legal()[0]))
}

func move(s *Store) error { return errors.Join(s.Refresh(), s.Save(afterAMove(s.State()))) }

func TestTwoStoresPlayOneMatch(t *testing.T) {
	storage := memory{}
	a, b := NewStore(storage, key), NewStore(storage, key)
	if err := errors.Join(move(a), move(b), move(a), b.Refresh()); err != nil || b.State().Match().Round.Played() != 3 {
		t.Errorf("%v, %s", err, storage[key])
	}
}

func TestEachDamagedSaveIsSetAsideAndReportedOnce(t *testing.T) {
	storage := memory{}
	for _, damaged := range []string{"one", "two", "one"} {
		storage[key] = damaged
		s := NewStore(storage, key)
		if err := s.Refresh(); !errors.Is(err, ErrDamaged) {
			t.Fatalf("got %v", err)
		}
		if err := errors.Join(NewStore(storage, key).Refresh(), move(s)); err != nil {
			t.Fatalf("reported again: %v", err)
		}
	}
	if len(storage) != 3 || storage[key+":damaged-1"] != "one" || storage[key+":damaged-2"] != "two" {
		t.Errorf("storage holds %v", storage)
	}
}

func TestDamageOrAWipeUnderARunningPageLosesNothing(t *testing.T) {
	for _, text := range []string{"", "{"} {
		storage := memory{}
		s := NewStore(storage, key)
		_ = move(s)
		storage[key] = text
		_ = move(s)
		if saved, err := Decode(storage[key]); err != nil || saved.Match().Round.Played() != 2 {
			t.Errorf("after %q: %v, %s", text, err, storage[key])
		}
	}
}

func TestASaveThatMustStayIsNeverOverwritten(t *testing.T) {
	newer, damaged := memory{key: `{"version":2}`}, memory{key: "{"}
	for want, storage := range map[error]Storage{ErrNewer: newer, ErrNotSaved: full{damaged}} {
		before, _ := storage.Get(key)
		s := NewStore(storage, key)
		if err := errors.Join(move(s), move(s)); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
		if after, _ := storage.Get(key); after != before || s.State().Match().Round.Played() != 2 {
			t.Errorf("%q became %q, with %d moves in memory", before, after, s.State().Match().Round.Played())
		}
	}
}

func TestPlayGoesOnWhenStorageIsFull(t *testing.T) {
	s := NewStore(full{memory{key: Encode(afterAMove(State{}))}}, key)
	if err := errors.Join(move(s), move(s)); !errors.Is(err, ErrNotSaved) || s.State().Match().Round.Played() != 3 {
		t.Errorf("%v, with %d moves", err, s.State().Match().Round.Played())
	}
}
