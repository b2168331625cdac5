//go:build engines && !js

package engines

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"testing"
)

// webKit speaks classic WebDriver.
type webKit struct {
	t   *testing.T
	url string
}

func startWebKit(t *testing.T) engine {
	spare, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := spare.Addr().(*net.TCPAddr).Port
	if err := spare.Close(); err != nil {
		t.Fatal(err)
	}
	need(t, "WebKitWebDriver", "xvfb-run", "xauth")
	launch(t, "xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", port))

	w := &webKit{t, fmt.Sprintf("http://127.0.0.1:%d/session", port)}
	var session struct{ SessionID string }
	eventually(t, func() error { return w.post("", map[string]any{"capabilities": map[string]any{}}, &session) })
	w.url += "/" + session.SessionID
	return w
}

func (w *webKit) post(path string, params map[string]any, value any) error {
	body, err := json.Marshal(params)
	if err != nil {
		return err
	}
	response, err := http.Post(w.url+path, "application/json", bytes.NewReader(body))
	if err != nil {
		return err
	}
	var reply struct{ Value json.RawMessage }
	if err := errors.Join(json.NewDecoder(response.Body).Decode(&reply), response.Body.Close()); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, reply.Value)
	}
	return json.Unmarshal(reply.Value, value)
}

func (w *webKit) must(path string, params map[string]any) {
	if err := w.post(path, params, new(any)); err != nil {
		w.t.Fatal(err)
	}
}

func (w *webKit) open(url string) { w.must("/url", map[string]any{"url": url}) }

func (w *webKit) eval(expression string) (value string, err error) {
	err = w.post("/execute/sync", map[string]any{"script": "return " + expression, "args": []any{}}, &value)
	return value, err
}

func (w *webKit) click(x, y int) { w.must("/actions", map[string]any{"actions": pointerClick(x, y)}) }
