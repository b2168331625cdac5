package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// restAfter is how long the AudioContext stays on after a sound. If it ran all the time, it would
// drain a phone's battery.
const restAfter = 5 * time.Second

var (
	// audio is created for the first sound, because a browser allows that only after a tap.
	audio app.Value
	rest  *time.Timer
)

// Chime plays short tones one after another. Their pitches are in hertz.
func Chime(pitches ...float64) {
	const gap, length, volume = 0.11, 0.22, 0.18
	// If the browser has no sound, the error is ignored and the game goes on silently.
	_ = try(func() {
		if audio == nil {
			audio = app.Window().Get("AudioContext").New()
			rest = time.AfterFunc(restAfter, func() { settle(audio.Call("suspend"), ignore, ignore) })
		}
		rest.Reset(restAfter)
		settle(audio.Call("resume"), ignore, ignore)
		for i, pitch := range pitches {
			start := audio.Get("currentTime").Float() + float64(i)*gap
			tone, envelope := audio.Call("createOscillator"), audio.Call("createGain")
			tone.Set("type", "triangle")
			tone.Get("frequency").Set("value", pitch)
			envelope.Get("gain").Call("setValueAtTime", volume, start)
			envelope.Get("gain").Call("exponentialRampToValueAtTime", volume/100, start+length)
			tone.Call("connect", envelope).Call("connect", audio.Get("destination"))
			tone.Call("start", start)
			tone.Call("stop", start+length)
		}
	})
}
