// Package bench measures the exported site in a browser, side by side with a baseline. Start with
// bench_test.go. The computer's strength is measured in package rules/computer.
package bench
