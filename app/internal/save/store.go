package save

import (
	"errors"
	"fmt"
)

// ErrNotSaved means that storage is blocked or full.
var ErrNotSaved = errors.New("the game cannot be saved")

// Storage is the part of a browser's localStorage that a Store needs. A missing
// key reads as "".
type Storage interface {
	Get(key string) (string, error)
	Set(key, value string) error
}

// A Store holds the state in memory and mirrors it in storage, which other tabs
// share. Whatever goes wrong with storage, the state in memory stays usable.
type Store struct {
	storage Storage
	key     string
	state   State
	seen    string // the text under the key when it was last read or written
	keepOff bool   // that text must not be overwritten
}

// NewStore returns a store with the state of a first visit. Refresh loads it.
func NewStore(storage Storage, key string) *Store { return &Store{storage: storage, key: key} }

// State returns the state in memory.
func (s *Store) State() State { return s.state }

// Refresh takes in what was saved elsewhere since the last call. A damaged save
// is set aside, and a newer one is left alone; each is reported once.
func (s *Store) Refresh() error {
	text, err := s.storage.Get(s.key)
	if err != nil {
		return errors.Join(ErrNotSaved, err)
	}
	if text == s.seen {
		return nil
	}
	s.seen, s.keepOff = text, false
	if text == "" {
		return nil // wiped: the next change saves what is in memory again
	}
	state, err := Decode(text)
	switch {
	case err == nil:
		s.state = state
	case errors.Is(err, ErrNewer):
		s.keepOff = true
	default:
		// What a running page holds is sound, and as recent as any salvage.
		if Encode(s.state) == Encode(State{}) {
			s.state = state
		}
		if asideErr := s.setAside(text); asideErr != nil {
			s.keepOff = true
			return errors.Join(ErrNotSaved, asideErr)
		}
		err = errors.Join(err, s.Save(s.state))
	}
	return err
}

// Save replaces the state. Call Refresh first, or another tab's change is lost.
func (s *Store) Save(state State) error {
	s.state = state
	text := Encode(state)
	if s.keepOff || text == s.seen {
		return nil
	}
	if err := s.storage.Set(s.key, text); err != nil {
		return errors.Join(ErrNotSaved, err)
	}
	s.seen = text
	return nil
}

// setAside copies damaged text to the first spare key, unless it is there already.
func (s *Store) setAside(text string) error {
	for n := 1; ; n++ {
		key := fmt.Sprintf("%s:damaged-%d", s.key, n)
		switch held, err := s.storage.Get(key); {
		case err != nil || held == text:
			return err
		case held == "":
			return s.storage.Set(key, text)
		}
	}
}
