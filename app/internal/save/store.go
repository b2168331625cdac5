package save

import "errors"

// maxCopySize is how many bytes of a damaged save are kept.
const maxCopySize = 1 << 18

// KeyPrefix and the site's path make the storage key. Sites on GitHub Pages share
// an origin, and two copies of the game may be of different versions.
const KeyPrefix = "tictactoe:"

// ErrNotSaved means that storage is blocked or full.
var ErrNotSaved = errors.New("the game cannot be saved")

// Storage is the part of a browser's localStorage that a Store needs. A missing
// key reads as "".
type Storage interface {
	Get(key string) (string, error)
	Set(key, value string) error
	Remove(key string) error
}

// A Store holds the state in memory and mirrors it in storage, which other tabs
// share. Whatever goes wrong with storage, the state in memory stays usable.
type Store struct {
	storage Storage
	key     string
	state   State
	seen    string // the text under the key when it was last read or written
	newer   bool   // that text must never be overwritten
	damaged bool   // that text must be copied first
}

// NewStore returns a store with the state of a first visit. Load loads it.
func NewStore(storage Storage, key string) *Store { return &Store{storage: storage, key: key} }

// State returns the state in memory.
func (s *Store) State() State { return s.state }

// IsNewer reports whether storage holds the save of a newer version, so that nothing is saved.
func (s *Store) IsNewer() bool { return s.newer }

// Load takes in what was saved elsewhere since the last call. A damaged save
// is copied and replaced, and a newer one is left alone; each is reported once.
func (s *Store) Load() error {
	text, err := s.storage.Get(s.key)
	if err != nil {
		return errors.Join(ErrNotSaved, err)
	}
	if text == s.seen {
		return nil
	}
	s.seen, s.newer, s.damaged = text, false, false
	if text == "" {
		return nil // wiped: the next change saves what is in memory again
	}
	state, err := Decode(text)
	switch {
	case err == nil:
		s.state = state
	case errors.Is(err, ErrNewer):
		s.newer = true
	default:
		// What a running page holds is valid, and as recent as any salvage.
		if Encode(s.state) == Encode(State{}) {
			s.state = state
		}
		s.damaged = true
		err = errors.Join(err, s.Save(s.state))
	}
	return err
}

// Save replaces the state. Call Load first, or another tab's change is lost.
func (s *Store) Save(state State) error {
	s.state = state
	text := Encode(state)
	if s.newer || text == s.seen {
		return nil
	}
	if s.damaged {
		if err := s.keepDamaged(s.seen); err != nil {
			return errors.Join(ErrNotSaved, err)
		}
		s.damaged = false
	}
	if err := s.storage.Set(s.key, text); err != nil {
		return errors.Join(ErrNotSaved, err)
	}
	s.seen = text
	return nil
}

// keepDamaged copies damaged text to a key of its own, over any earlier copy.
func (s *Store) keepDamaged(text string) error {
	key, kept := s.key+":damaged-1", text[:min(len(text), maxCopySize)]
	if s.storage.Set(key, kept) == nil {
		return nil
	}
	// The original may be what fills the storage.
	if err := s.storage.Remove(s.key); err != nil {
		return err
	}
	if err := s.storage.Set(key, kept); err != nil {
		return errors.Join(err, s.storage.Set(s.key, text))
	}
	s.seen = ""
	return nil
}
