//go:build engines && !js

package engines

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// quietProfile stops Firefox from contacting Mozilla's servers.
const quietProfile = `
user_pref("app.update.disabledForTesting", true);
user_pref("app.normandy.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("toolkit.telemetry.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.dns.disabled", true);
`

// firefox speaks WebDriver BiDi.
type firefox struct {
	t      *testing.T
	socket *websocket.Conn
	tab    string
	sent   int
}

func startFirefox(t *testing.T) engine {
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(quietProfile), 0o644); err != nil {
		t.Fatal(err)
	}
	need(t, "firefox-esr")
	launch(t, "firefox-esr", "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")

	f := &firefox{t: t}
	eventually(t, func() error {
		var server struct {
			Port int `json:"ws_port"`
		}
		text, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		if err == nil {
			err = json.Unmarshal(text, &server)
		}
		if err == nil {
			f.socket, _, err = websocket.Dial(t.Context(), fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), nil)
		}
		return err
	})
	f.must("session.new", map[string]any{"capabilities": map[string]any{}})
	f.tab = f.must("browsingContext.create", map[string]any{"type": "tab"}).Context
	return f
}

// bidiResult has the fields of every result that is read.
type bidiResult struct {
	Context string
	Result  struct{ Value string }
}

func (f *firefox) call(method string, params map[string]any) (bidiResult, error) {
	f.sent++
	var reply struct {
		ID      int
		Error   string
		Message string
		Result  bidiResult
	}
	err := wsjson.Write(f.t.Context(), f.socket, map[string]any{"id": f.sent, "method": method, "params": params})
	for err == nil && reply.ID != f.sent {
		err = wsjson.Read(f.t.Context(), f.socket, &reply)
	}
	if err == nil && reply.Error != "" {
		err = fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
	}
	return reply.Result, err
}

func (f *firefox) must(method string, params map[string]any) bidiResult {
	result, err := f.call(method, params)
	if err != nil {
		f.t.Fatal(err)
	}
	return result
}

func (f *firefox) open(url string) {
	f.must("browsingContext.navigate", map[string]any{"context": f.tab, "url": url, "wait": "complete"})
}

func (f *firefox) eval(expression string) (string, error) {
	result, err := f.call("script.evaluate", map[string]any{
		"expression": expression, "target": map[string]any{"context": f.tab}, "awaitPromise": false,
	})
	return result.Result.Value, err
}

func (f *firefox) click(x, y int) {
	f.must("input.performActions", map[string]any{"context": f.tab, "actions": pointerClick(x, y)})
}
