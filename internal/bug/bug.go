// Package bug words the error for a result that fails the program's own check.
package bug

import "fmt"

// Errorf returns an error that says that the fault is not the user's.
func Errorf(format string, args ...any) error {
	return fmt.Errorf("internal fault, please report it: "+format, args...)
}
