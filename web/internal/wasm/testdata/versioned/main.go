// Versioned has its own default for main.version, which a build with no version must leave alone.
package main

var version = "its own version"

func main() { println(version) }
