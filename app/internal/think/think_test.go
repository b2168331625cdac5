package think

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func TestABudgetEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	more := budget(ctx)
	before := more()
	if cancel(); !before || more() {
		t.Error("a search must go on exactly until it is cancelled")
	}
}

func TestAReviewReportsItsEndAndStopsWithItsContext(t *testing.T) {
	queue := make(chan func(), 100)
	worker := Worker(func(apply func()) { queue <- apply })
	unstarted, _ := computer.NewReview(rules.Position{}, []rules.Cell{0, 3, 1, 4, 2})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	worker.Review(cancelled, rules.Classic, unstarted, func(computer.Review) { t.Error("a cancelled review reported") })
	latest := unstarted
	worker.Review(t.Context(), rules.Classic, unstarted, func(r computer.Review) { latest = r })
	for !latest.Done() {
		(<-queue)()
	}
	if deciding, _ := latest.Deciding(); deciding.Move != 2 || len(queue) > 0 {
		t.Errorf("got %+v, and %d more reports", deciding, len(queue))
	}
}

// impatient is a context that ends after its Err method has been called a few times.
type impatient struct {
	context.Context
	patience int
}

func (c *impatient) Err() error {
	if c.patience--; c.patience < 0 {
		return context.Canceled
	}
	return nil
}

func TestAReviewStopsInTheMiddleOfASearch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		twoSearches, _ := computer.NewReview(rules.Ultimate.Start(rules.X), []rules.Cell{0})
		worker, ctx := Worker(func(apply func()) { apply() }), &impatient{t.Context(), 10}
		worker.Review(ctx, rules.Ultimate, twoSearches, func(computer.Review) { t.Error("it went on to the end") })
		time.Sleep(time.Minute)
	})
}

func TestARungDecidesHowLongTheComputerSearches(t *testing.T) {
	const patience = 1_000_000
	timesAsked := func(rung computer.Rung) int {
		moved, ctx := make(chan rules.Cell), &impatient{t.Context(), patience}
		worker := Worker(func(apply func()) { apply() })
		worker.Move(ctx, rules.Ultimate.Start(rules.X), computer.Medium, rung, func(c rules.Cell) { moved <- c })
		<-moved
		return patience - ctx.patience
	}
	if low, level, top := timesAsked(1), timesAsked(0), timesAsked(computer.TopRung); low >= level || level >= top {
		t.Errorf("the first rung, plain Medium and the top rung asked %d, %d and %d times whether to go on", low, level, top)
	}
}

func TestResultsLandOnThePagesGoroutineUnlessCancelled(t *testing.T) {
	queue := make(chan func())
	worker, landed := Worker(func(apply func()) { queue <- apply }), 0
	worker.Move(t.Context(), rules.Position{}, computer.Easy, 0, func(rules.Cell) { landed++ })
	worker.Hint(t.Context(), rules.Position{}, func(computer.Hint) { landed++ })
	worker.Solve(t.Context(), rules.Misere, func(*computer.Engine) { landed++ })
	for range 3 {
		(<-queue)()
	}
	ctx, cancel := context.WithCancel(t.Context())
	worker.After(ctx, 0, func() { landed++ })
	waiting := <-queue
	cancel()
	if waiting(); landed != 3 {
		t.Errorf("%d results landed, want 3", landed)
	}
}
