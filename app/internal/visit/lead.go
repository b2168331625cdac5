package visit

import "context"

// A Lock is held by one tab at a time, and freed when that tab goes.
type Lock interface {
	// Request waits for the lock or, with steal, takes it. It holds it until ctx
	// ends, and until then reports getting it and having it stolen.
	Request(ctx context.Context, steal bool, report func(hasLock bool))
}

// A lead is this tab's claim to have the computer answer and the next round start.
// The tab that the player last used has it, and the others wait their turn.
type lead struct {
	lock    Lock
	changed func()

	hasLock bool
	cancel  context.CancelFunc
}

func (l *lead) request(steal bool) {
	l.release()
	var ctx context.Context
	ctx, l.cancel = context.WithCancel(context.Background())
	l.hasLock = steal
	l.lock.Request(ctx, steal, func(hasLock bool) {
		if hasLock == l.hasLock {
			return
		}
		l.hasLock = hasLock
		if !hasLock {
			l.request(false)
		}
		l.changed()
	})
}

func (l *lead) release() {
	l.hasLock = false
	if l.cancel != nil {
		l.cancel()
	}
}
