// Package web makes the game's static site, and exports or serves it.
package web
