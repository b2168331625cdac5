package own

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/mode"
)

// A lead is this tab's claim to the lock that all tabs share. Only the tab with the lock makes the
// computer's moves and starts the next round. The tab that the player last used has it, and the
// others queue for it.
type lead struct {
	lock    mode.Lock
	hasLock bool
	cancel  context.CancelFunc
}

func (l *lead) request(steal bool) {
	l.release()
	var ctx context.Context
	ctx, l.cancel = context.WithCancel(context.Background())
	l.hasLock = steal
	l.lock.Request(ctx, steal, func(hasLock bool) {
		stolen := l.hasLock && !hasLock
		l.hasLock = hasLock
		if stolen {
			l.request(false)
		}
	})
}

func (l *lead) release() {
	l.hasLock = false
	if l.cancel != nil {
		l.cancel()
	}
}
