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
	fmt.Printf("Play at http://%v/ and http://%[1]v/gallery\n", listener.Addr())

	route()
	// The program serves its own icon, because go-app's default icons come from another host.
	// Go-app reads the icon and web/app.wasm from the working folder.
	const icon = "/web/icon.svg"
	server := http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: &app.Handler{
		Title: "An arcade",
		Icon:  app.Icon{Default: icon, Large: icon, SVG: icon, Maskable: icon},
		// This gives every page the stylesheet. A page can also bring its own, as page.go does.
		RawHeaders: []string{"<style>" + components.Stylesheet() + "</style>"},
	}}
	log.Fatal(server.Serve(listener))
}
