// Greedy uses parts of go-app that the trimmed copy lacks, so it must fail to build.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type page struct{ app.Compo }

func (*page) OnMount(ctx app.Context) {
	ctx.SetState("id", ctx.DeviceID())
	_, _ = ctx.Encrypt("secret")
}

func main() {
	_ = app.Handler{}
	app.RouteWithRegexp(".*", func() app.Composer { return &page{} })
}
