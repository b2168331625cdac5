package save

import (
	"errors"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/progress"
)

// maxCopySize is how many bytes of a damaged save are kept.
const maxCopySize = 1 << 18

// KeyPrefix starts the save's key in storage, and the site's path ends it. The path is needed
// because sites on GitHub Pages share an origin, and two copies of the game may be different
// versions.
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

// A Store holds the data in memory, and copies it to storage, which other tabs share. Whatever
// goes wrong with storage, the data in memory stays usable.
//
// The store has one rule: nothing stored is removed until something as good has replaced it.
type Store struct {
	// Protect, if set, is called when storage gets its first star or solved puzzle. It is not called
	// at later visits, because a browser may ask the player each time.
	Protect func()

	storage Storage
	key     string
	data    Data

	seen     string // seen is the text under the key when the store last read or wrote it.
	stored   Data   // stored is the data that storage held at the last read or write.
	mustCopy bool   // mustCopy is true if seen is damaged, and has not been copied yet.

	err    error
	damage Damage

	// leftovers are keys of earlier releases whose content is already part of the data in memory.
	// They stay in storage until that data is saved.
	leftovers []string
}

// Damage says what a store did about the last damaged save that it found. The zero value means that
// it found none.
type Damage struct {
	Found    bool
	Salvaged bool // Salvaged is true if some of the save could be read, or was still in memory.
	Copied   bool // Copied is true if the damaged text is now stored under a separate key.
}

// NewStore returns a store that holds the data of a first visit. Call Load to read the save.
func NewStore(storage Storage, key string) *Store { return &Store{storage: storage, key: key} }

func (s *Store) Data() Data { return s.data }

// Stored is like Data, but lacks any changes that storage has refused.
func (s *Store) Stored() Data { return s.stored }

// Err says why the data in memory is not saved: [ErrNotSaved] or [ErrNewer]. It is nil if the
// data is saved.
func (s *Store) Err() error { return s.err }

// IsNewer reports whether storage holds the save of a newer version. The store then saves nothing.
func (s *Store) IsNewer() bool { return errors.Is(s.err, ErrNewer) }

// Damage returns what became of a damaged save.
func (s *Store) Damage() Damage { return s.damage }

func (s *Store) DismissDamage() { s.damage = Damage{} }

// Load reads whatever other tabs have saved since the last call. If this tab has changes that it
// could not save, they stay in memory on top of what is read. If the save is damaged, Load repairs
// it and writes it back.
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
		s.err = ErrNotSaved // Whatever was played while the newer save was there is still unsaved.
	}
	switch data, err := Decode(text); {
	case text == "": // Storage was wiped. The data in memory stays, and the next change saves it again.
		s.stored = Data{}
	case errors.Is(err, ErrNewer):
		s.err = err
	case err == nil:
		s.data, s.stored = data.withChanges(s.stored, s.data), data
	default:
		// Whatever the damage destroyed is filled in from the last good save.
		data = s.stored.withChanges(Data{}, data)
		s.data, s.stored = data.withChanges(s.stored, s.data), data
		s.mustCopy, s.damage = true, Damage{Found: true, Salvaged: Encode(s.data) != Encode(Data{})}
		s.Save(s.data)
	}
}

// Save replaces the data. Call Load first, or another tab's change is lost.
func (s *Store) Save(data Data) {
	s.data = data
	if s.IsNewer() {
		return
	}
	s.err = s.write(Encode(data))
	if s.err != nil {
		s.err = errors.Join(ErrNotSaved, s.err)
		return
	}
	if none := (progress.Progress{}); s.Protect != nil && s.stored.Progress == none && data.Progress != none {
		s.Protect()
	}
	s.stored = data
	s.leftovers = slices.DeleteFunc(s.leftovers, func(key string) bool { return s.storage.Remove(key) == nil })
}

// Update loads the latest save, changes it and saves it, so that no other tab's change is lost.
func (s *Store) Update(change func(Data) Data) {
	s.Load()
	s.Save(change(s.data))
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

// copyDamaged copies a damaged save to a separate key, and overwrites any earlier copy.
func (s *Store) copyDamaged() error {
	kept := s.seen[:min(len(s.seen), maxCopySize)]
	// Text that is too long to be a save may be what has filled the storage. Shorten it first, to
	// make room for the copy.
	if len(s.seen) > maxSize && s.storage.Set(s.key, kept) == nil {
		s.seen = kept
	}
	if err := s.storage.Set(s.key+":damaged-1", kept); err != nil {
		return err
	}
	s.mustCopy, s.damage.Copied = false, true
	return nil
}
