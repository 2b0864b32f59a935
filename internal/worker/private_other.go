//go:build !unix

package worker

// private trusts the system: on Windows the cache lies in the user's own profile.
func private(string) bool { return true }
