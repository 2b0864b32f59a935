package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"
)

// openerWait is how long an opener has to fail. Some run for as long as the browser does.
const openerWait = time.Second

// openInBrowser hands a file to the program that $BROWSER names, or else to the system.
func openInBrowser(path string) error {
	path, err := filepath.Abs(path) // so that it cannot look like a flag
	if err != nil {
		return err
	}
	var opener *exec.Cmd
	switch browser := os.Getenv("BROWSER"); {
	case isProgram(browser):
		opener = exec.Command(browser, path)
	case runtime.GOOS == "darwin":
		opener = exec.Command("open", path)
	case runtime.GOOS == "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", path)
	default:
		opener = exec.Command("xdg-open", path)
	}
	if err := opener.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- opener.Wait() }()
	select {
	case err := <-ended:
		if err != nil {
			return fmt.Errorf("%s: %w", opener.Args[0], err)
		}
	case <-time.After(openerWait):
	}
	return nil
}

func isProgram(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil
}
