package live

import (
	"encoding/base64"
	"encoding/hex"

	"golang.org/x/crypto/blake2s"
	"golang.org/x/crypto/nacl/secretbox"
)

const nonceSize = 24

// A room is one game's place at the relay. The relay is told the name, and never the key.
type room struct {
	name string
	key  [32]byte
}

// roomOf derives a room from a game's id, which is 128 random bits. The name and the key are hashes
// with different labels, so the name reveals neither the id nor the key. The labels hold the
// protocol's version, so pages of different protocols never meet.
func roomOf(id string) room {
	name := blake2s.Sum256([]byte("tictactoe 3 room " + id))
	return room{name: hex.EncodeToString(name[:16]), key: blake2s.Sum256([]byte("tictactoe 3 key " + id))}
}

// seal encrypts and authenticates a text. The nonce must be fresh and random. The result is in base
// 64, because ntfy treats a message that is not text as a file.
func (r room) seal(text string, nonce [nonceSize]byte) string {
	return base64.StdEncoding.EncodeToString(secretbox.Seal(nonce[:], []byte(text), &nonce, &r.key))
}

// open reverses seal. It fails for anything that was changed, cut, or sealed for another room.
func (r room) open(sealed string) (text string, ok bool) {
	box, err := base64.StdEncoding.DecodeString(sealed)
	if err != nil || len(box) < nonceSize {
		return "", false
	}
	opened, ok := secretbox.Open(nil, box[nonceSize:], (*[nonceSize]byte)(box), &r.key)
	return string(opened), ok
}
