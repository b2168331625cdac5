// Versioned has a version of its own.
package main

var version = "its own version"

func main() { println(version) }
