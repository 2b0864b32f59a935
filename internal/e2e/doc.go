// Package e2e holds the tests of the project as a whole: they build the real
// program and run it as users do, and they hold its interface, its manual and
// its import table to what is recorded.
//
// They are not in package main, whose start-up package exits from init.
package e2e
