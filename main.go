//go:build !js

// Tictactoe serves or exports the game. Run "tictactoe -h" for its commands. The game itself runs
// in the browser, and its main package is web/internal/wasm/client.
//
// A failure prints one line. The exit status is 2 for a bad command line, and 1 for any other
// failure. SIGINT and SIGTERM stop the server cleanly.
//
// A -relay that is not an address is refused. A blank one gets a warning. So does an http:// relay
// in an export, unless it is on loopback, because browsers block it on an https:// site.
package main

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/tictactoe/tictactoe/web"
)

const usage = `Usage:
  tictactoe [serve] [-addr host:port] [-relay URL|off]
      serve the game on 127.0.0.1:8000, or on $PORT of all interfaces if that is
      set, with a relay of its own for live play
  tictactoe export [-relay URL|off] [-url URL] DIR
      write the static site into DIR, with https://ntfy.sh as its relay; -url is
      where it will be published, for link previews and search engines
  tictactoe version
      print the version
`

// version is set by the linker.
var version string

// source is the module's own source, so that a binary from "go install" can compile its wasm.
//
//go:embed go.mod go.sum main.go app rules web
var source embed.FS

// A usageError is a mistake in the command line. It gives exit status 2.
type usageError struct{ error }

func main() {
	switch err := run(os.Args[1:]); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
	case errors.As(err, new(usageError)):
		fmt.Fprintf(os.Stderr, "tictactoe: %v (see tictactoe -h)\n", err)
		os.Exit(2)
	case err != nil:
		fmt.Fprintln(os.Stderr, "tictactoe:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	command := "serve"
	if len(args) > 0 && args[0] != "" && args[0][0] != '-' {
		command, args = args[0], args[1:]
	}
	flags := flag.NewFlagSet(command, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	addr := defaultAddr()
	if command == "serve" {
		flags.StringVar(&addr, "addr", addr, "")
	}
	var relay web.Relay
	var warning string
	if command == "serve" || command == "export" {
		flags.Func("relay", "", func(text string) (err error) {
			relay, err = web.ParseRelay(text)
			warning = relayWarning(command, text)
			return err
		})
	}
	var published web.URL
	if command == "export" {
		flags.Func("url", "", func(text string) (err error) {
			published, err = web.ParseURL(text)
			return err
		})
	}
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return err
	} else if err != nil {
		return usageError{err}
	}
	if warning != "" {
		fmt.Fprintln(os.Stderr, "tictactoe: warning:", warning)
	}

	switch {
	case command == "help":
		return flag.ErrHelp
	case command == "export" && (flags.NArg() != 1 || flags.Arg(0) == ""):
		return usageError{errors.New("export needs exactly one folder, after any flags")}
	case command == "export":
		return export(flags.Arg(0), relay, published)
	case command != "serve" && command != "version":
		return usageError{fmt.Errorf("unknown command %q", command)}
	case flags.NArg() > 0:
		return usageError{fmt.Errorf("unexpected argument %q", flags.Arg(0))}
	case command == "version":
		fmt.Println(currentVersion())
		return nil
	case addr == "":
		return usageError{errors.New("-addr needs a host:port")}
	default:
		return serve(addr, relay)
	}
}

// relayWarning returns a warning for a value of -relay that is valid but probably a mistake, or
// else "".
func relayWarning(command, text string) string {
	text = strings.TrimSpace(text)
	if text == "" {
		return `-relay is blank, so the default is used; "off" turns live play off`
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" || command != "export" {
		return ""
	}
	if u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback() {
		return ""
	}
	return "the relay is http://, which browsers block as mixed content on an https:// site"
}

func defaultAddr() string {
	if port := os.Getenv("PORT"); port != "" {
		return ":" + port
	}
	return "127.0.0.1:8000"
}

// currentVersion returns the version that the linker set, or else the one that "go install"
// recorded, or else "dev".
func currentVersion() string {
	var recorded string
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		recorded = info.Main.Version
	}
	return cmp.Or(version, recorded, "dev")
}

func export(dir string, relay web.Relay, published web.URL) error {
	site, err := web.Build(source, currentVersion(), os.Stderr)
	if err != nil {
		return err
	}
	site.Relay, site.URL = relay, published
	if err := site.Export(dir); err != nil {
		return fmt.Errorf("cannot export to %s: %w", dir, err)
	}
	fmt.Println("Exported the site to", dir)
	return nil
}

func serve(addr string, relay web.Relay) error {
	// Listen before compiling, so that a busy port is reported at once.
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with -addr)", err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	site, err := web.Build(source, currentVersion(), os.Stderr)
	if ctx.Err() != nil {
		return nil // The user interrupted the compiling, which is not an error.
	}
	if err != nil {
		return err
	}
	site.Relay = relay
	// If the machine's addresses cannot be listed, localhost is still printed.
	machine, _ := net.InterfaceAddrs()
	fmt.Println(web.WhereToPlay(listener.Addr(), machine))
	return site.Serve(ctx, listener)
}
