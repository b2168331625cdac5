package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// restAfter is how long the audio stays on after a sound. Left running, it drains a phone.
const restAfter = 5 * time.Second

var (
	audio app.Value // made on the first sound, as a browser allows it only after a tap
	rest  *time.Timer
)

// Chime plays short notes, given in hertz, one after another.
func Chime(notes ...float64) {
	const gap, length, volume = 0.11, 0.22, 0.18
	// A browser without sound plays on in silence.
	_ = try(func() {
		if audio == nil {
			audio = app.Window().Get("AudioContext").New()
			rest = time.AfterFunc(restAfter, func() { settle(audio.Call("suspend"), ignore, ignore) })
		}
		rest.Reset(restAfter)
		settle(audio.Call("resume"), ignore, ignore)
		for i, pitch := range notes {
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
