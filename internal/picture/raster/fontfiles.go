package raster

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// fontFolders returns where this system keeps fonts.
func fontFolders() []string {
	var folders []string
	under := func(variable, path string) {
		if root := os.Getenv(variable); root != "" {
			folders = append(folders, filepath.Join(root, path))
		}
	}
	switch runtime.GOOS {
	case "windows":
		under("WINDIR", "Fonts")
		under("LOCALAPPDATA", `Microsoft\Windows\Fonts`)
	case "darwin":
		folders = []string{"/System/Library/Fonts", "/Library/Fonts"}
		under("HOME", "Library/Fonts")
	default:
		folders = []string{"/usr/share/fonts", "/usr/local/share/fonts"}
		under("XDG_DATA_HOME", "fonts")
		under("HOME", ".local/share/fonts")
		under("HOME", ".fonts")
	}
	return folders
}

// fontFiles lists the fonts in some folders, the likeliest to suit first.
func fontFiles(folders []string, bold bool) []string {
	var files []string
	for _, folder := range folders {
		// A folder that cannot be read just has no fonts to give.
		_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, _ error) error {
			name := strings.ToLower(path)
			// macOS's LastResort has a placeholder for every character.
			if slices.Contains([]string{".ttf", ".ttc", ".otf", ".otc"}, filepath.Ext(name)) && !strings.Contains(name, "lastresort") {
				files = append(files, filepath.Join(folder, path))
			}
			return nil
		})
	}
	slices.SortStableFunc(files, func(a, b string) int {
		return cmp.Or(cmp.Compare(familyRank(a), familyRank(b)), cmp.Compare(weightRank(a, bold), weightRank(b, bold)))
	})
	return files
}

// familyRank puts first the sans-serif fonts of wide coverage that systems ship.
func familyRank(path string) int {
	return firstIn(path,
		"notosanscjk", "notosanssc", "sourcehansans", "wqy", "droidsansfallback", // Linux
		"pingfang", "hiragino sans gb", "stheiti", "arial unicode", // macOS
		"msyh", "simhei", "yugoth", "malgun", "segoeui", "seguisym", // Windows
		"dejavusans", "notosans", "sans")
}

func weightRank(path string, bold bool) int {
	if bold {
		return firstIn(path, "bold.", "bd.", "medium.")
	}
	return firstIn(path, "regular.", "sans.", "msyh.")
}

// firstIn returns the index of the first part that a file's name holds, or their number.
func firstIn(path string, parts ...string) int {
	name := strings.ToLower(filepath.Base(path))
	return slices.IndexFunc(append(parts, ""), func(part string) bool { return strings.Contains(name, part) })
}
