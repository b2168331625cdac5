//go:build !js

package e2e

import (
	"fmt"
	"time"
)

// watchTimers lets a test wait until a page has nothing left to do, however slow the machine is. It
// watches setTimeout, which starts everything that happens without a tap, even in Go.
const watchTimers = `{
	const set = setTimeout, clear = clearTimeout, pending = new Map();
	window.timersFired = 0;
	window.setTimeout = (f, delay = 0) => {
		const id = set(() => { pending.delete(id); timersFired++; f() }, delay);
		pending.set(id, delay);
		return id;
	};
	window.clearTimeout = id => { pending.delete(id); clear(id) };
	window.noTimerUnder = limit => [...pending.values()].every(delay => delay >= limit);
	window.until = async holds => { while (!holds()) await new Promise(requestAnimationFrame) };
}`

// These constants tell kinds of timer apart by their length in milliseconds.
const (
	// Timers up to this length are go-app's renders.
	frameTimers = 40

	// Timers up to this length include the computer's pause and thinking, but no countdown or
	// time-out.
	playTimers = 900
)

// drawn waits until go-app has rendered what has happened so far.
func (p player) drawn() {
	p.TB.Helper()
	p.Until(fmt.Sprintf("noTimerUnder(%d)", frameTimers))
}

// restsAt waits for a view, and checks that the page still shows it once all pending moves are
// done.
func (p player) restsAt(want view) {
	p.TB.Helper()
	p.sees(want)
	p.Until(fmt.Sprintf("noTimerUnder(%d)", playTimers))
	if got, differs := p.differs(want); differs {
		p.TB.Fatalf("the page went on to %q from %q", got, want)
	}
}

// skip moves Go's clock on. Any event then makes Go run the timers that have come due.
func (p player) skip(d time.Duration) {
	p.TB.Helper()
	p.Do(fmt.Sprintf(`(now => performance.now = () => now() + %d)(performance.now.bind(performance));
		dispatchEvent(new Event("storage"))`, d.Milliseconds()))
}
