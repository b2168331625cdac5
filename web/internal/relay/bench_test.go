//go:build !js

package relay

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// BenchmarkRooms plays a game of Ultimate in every room at once, over loopback, with
// two streams to a room. Its memory includes that of the players.
func BenchmarkRooms(b *testing.B) {
	const moves, pace = 50, 250 * time.Millisecond
	message := strings.Repeat("m", 300)
	for _, rooms := range []int{100, 1000} {
		b.Run(strconv.Itoa(rooms), func(b *testing.B) {
			server := httptest.NewServer(New())
			defer server.Close()
			client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 100, MaxConnsPerHost: 100}}
			var heard atomic.Int64
			var players sync.WaitGroup
			before := memory()
			for room := range rooms {
				for range 2 {
					stream, err := net.Dial("tcp", server.Listener.Addr().String())
					if err != nil {
						b.Fatal(err)
					}
					defer func() { _ = stream.Close() }()
					// If this write fails, the benchmark reports lost messages.
					_, _ = fmt.Fprintf(stream, "GET /%d/sse HTTP/1.0\r\n\r\n", room)
					go func() {
						for lines := bufio.NewScanner(stream); lines.Scan(); {
							if strings.Contains(lines.Text(), message) {
								heard.Add(1)
							}
						}
					}()
				}
			}
			for room := range rooms {
				players.Go(func() {
					for range moves {
						if response, err := client.Post(fmt.Sprint(server.URL, "/", room), "", strings.NewReader(message)); err == nil {
							_ = response.Body.Close()
						}
						time.Sleep(pace)
					}
				})
			}
			players.Wait()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(int64(2*moves*rooms)-heard.Load()), "lost")
			b.ReportMetric((memory()-before)/1e6, "MB")
		})
	}
}

func memory() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapInuse + stats.StackInuse)
}
