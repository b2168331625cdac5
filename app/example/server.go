//go:build !js

package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8001", "where to listen")
	flag.Parse()
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Play at http://%v/\n", listener.Addr())

	route()
	// The program serves its own icon, because go-app's default icons come from another host.
	// Go-app reads the icon and web/app.wasm from the working folder.
	const icon = "/web/icon.svg"
	server := http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: &app.Handler{
		Title:      "An arcade",
		Icon:       app.Icon{Default: icon, Large: icon, SVG: icon, Maskable: icon},
		RawHeaders: []string{"<style>" + components.Stylesheet() + css + "</style>"},
	}}
	log.Fatal(server.Serve(listener))
}

const css = `
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(18rem, 24rem)); gap: 1rem; padding: 1rem; }
section { display: grid; gap: .5rem; align-content: start; }
.recoloured { --ttt-x: purple; --ttt-o: teal; }`
