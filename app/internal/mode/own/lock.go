package own

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/mode"
)

// A lock is this tab's side of the Web Lock that all tabs share. Among the tabs that can save, only
// the one with the lock makes the computer's moves and starts the next round. The tab that the
// player last used has it, and the others queue for it.
type lock struct {
	shared  mode.Lock
	hasLock bool
	cancel  context.CancelFunc
}

func (l *lock) request(steal bool) {
	l.release()
	var ctx context.Context
	ctx, l.cancel = context.WithCancel(context.Background())
	l.hasLock = steal
	l.shared.Request(ctx, steal, func(hasLock bool) {
		stolen := l.hasLock && !hasLock
		l.hasLock = hasLock
		if stolen {
			l.request(false)
		}
	})
}

func (l *lock) release() {
	l.hasLock = false
	if l.cancel != nil {
		l.cancel()
	}
}
