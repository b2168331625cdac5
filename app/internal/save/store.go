package save

import (
	"errors"

	"github.com/tictactoe/tictactoe/app/internal/progress"
)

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
//
// It has one rule: nothing stored is removed until something as good has replaced it.
type Store struct {
	// Protect, if set, is called once, when storage first takes a star or a solved puzzle.
	Protect func()

	storage Storage
	key     string
	state   State

	seen     string // the text under the key when it was last read or written
	stored   State  // what that text holds
	mustCopy bool   // that text is damaged, and has no copy yet

	err    error
	damage Damage

	earlyTaken earlyLog // is in the state in memory, and stays in storage until that state is saved
}

// Damage is what a store did about the last damaged save that it found. The zero value is none.
type Damage struct {
	Found    bool
	Salvaged bool // some of the save could be read, or was still in memory
	Copied   bool // the damaged text is stored under a key of its own
}

// NewStore returns a store with the state of a first visit. Load loads it.
func NewStore(storage Storage, key string) *Store { return &Store{storage: storage, key: key} }

// State returns the state in memory.
func (s *Store) State() State { return s.state }

// Stored returns the state that storage holds.
func (s *Store) Stored() State { return s.stored }

// Err returns why storage lacks the state in memory: [ErrNotSaved], [ErrNewer] or nil.
func (s *Store) Err() error { return s.err }

// IsNewer reports whether storage holds the save of a newer version, so that nothing is saved.
func (s *Store) IsNewer() bool { return errors.Is(s.err, ErrNewer) }

// Damage returns what became of a damaged save.
func (s *Store) Damage() Damage { return s.damage }

// DismissDamage forgets that, until the next damaged save.
func (s *Store) DismissDamage() { s.damage = Damage{} }

// Load takes in what was saved elsewhere since the last call. Changes that storage has
// refused stay in memory, on top of it.
func (s *Store) Load() {
	text, err := s.storage.Get(s.key)
	if err != nil {
		s.err = errors.Join(ErrNotSaved, err)
		return
	}
	if text == s.seen {
		return
	}
	s.seen, s.mustCopy = text, false
	if s.IsNewer() {
		s.err = ErrNotSaved // whatever was played meanwhile has yet to be saved
	}
	switch state, err := Decode(text); {
	case text == "": // storage was wiped, and the next change saves what is in memory again
		s.stored = State{}
	case errors.Is(err, ErrNewer):
		s.err = err
	case err == nil:
		s.state, s.stored = state.withChanges(s.stored, s.state), state
	default:
		state = s.stored.withChanges(State{}, state) // The last good save fills in what the damage took.
		s.state, s.stored = state.withChanges(s.stored, s.state), state
		s.mustCopy, s.damage = true, Damage{Found: true, Salvaged: Encode(s.state) != Encode(State{})}
		s.Save(s.state)
	}
}

// Save replaces the state. Call Load first, or another tab's change is lost.
func (s *Store) Save(state State) {
	s.state = state
	if s.IsNewer() {
		return
	}
	s.err = s.write(Encode(state))
	if s.err != nil {
		s.err = errors.Join(ErrNotSaved, s.err)
		return
	}
	s.stored = state
	if s.earlyTaken != "" && s.storage.Remove(s.earlyKey()) == nil {
		s.earlyTaken = ""
	}
	if s.Protect != nil && state.Progress != (progress.Progress{}) {
		s.Protect()
		s.Protect = nil
	}
}

// Update changes the latest save, so that no other tab's change is lost.
func (s *Store) Update(change func(State) State) {
	s.Load()
	// A tab that is still loading may hold moves. Merge them first, because a newer save would
	// make it drop them. Its choice of game or opponent is older than this change, and gives way.
	pairing := s.state.Pairing
	s.TakeEarly("")
	s.state.Pairing = pairing
	s.Save(change(s.state))
}

func (s *Store) write(text string) error {
	if text == s.seen {
		return nil
	}
	if s.mustCopy {
		if err := s.copyDamaged(); err != nil {
			return err
		}
	}
	if err := s.storage.Set(s.key, text); err != nil {
		return err
	}
	s.seen = text
	return nil
}

// copyDamaged copies damaged text to a key of its own, over any earlier copy.
func (s *Store) copyDamaged() error {
	kept := s.seen[:min(len(s.seen), maxCopySize)]
	// Text that is too long to be a save may be what fills the storage, so it is cut first.
	if len(s.seen) > maxSize && s.storage.Set(s.key, kept) == nil {
		s.seen = kept
	}
	if err := s.storage.Set(s.key+":damaged-1", kept); err != nil {
		return err
	}
	s.mustCopy, s.damage.Copied = false, true
	return nil
}
