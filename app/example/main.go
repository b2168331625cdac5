// Example is a go-app program of its own that holds two independent games, one of
// them with no scoreboard. Run it with "make example".
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	tictactoe "github.com/tictactoe/tictactoe/app"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

type arcade struct{ app.Compo }

func (*arcade) Render() app.UI {
	return app.Main().Style("display", "grid").Style("gap", "1rem").Style("padding", "1rem").
		Style("grid-template-columns", "repeat(auto-fill, minmax(18rem, 24rem))").
		Body(
			&tictactoe.Game{},
			&tictactoe.Game{Rules: rules.Vanishing, Computer: computer.Easy, NoScoreBoard: true},
		)
}

func main() {
	app.Route("/", func() app.Composer { return &arcade{} })
	app.RunWhenOnBrowser()

	addr := flag.String("addr", "127.0.0.1:8001", "where to listen")
	flag.Parse()
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Play at http://%v/\n", listener.Addr())

	// Go-app's default icons come from another host, and it reads web/app.wasm
	// from the working folder.
	const icon = "/web/icon.svg"
	server := http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: &app.Handler{
		Title:      "Two games",
		Icon:       app.Icon{Default: icon, Large: icon, SVG: icon, Maskable: icon},
		RawHeaders: []string{"<style>" + tictactoe.Stylesheet() + "</style>"},
	}}
	log.Fatal(server.Serve(listener))
}
