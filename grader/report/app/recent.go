package app

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
)

// The list of recent classes is a convenience, so no fault in reading or writing it is reported.

const maxRecent = 20

func recentFile() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "bareme", "recent.json"), err
}

// recent returns the folders of the classes that were opened, the last first.
func recent() (folders []string) {
	if file, err := recentFile(); err == nil {
		data, _ := os.ReadFile(file)
		_ = json.Unmarshal(data, &folders)
	}
	return folders
}

func remember(folder string) {
	file, err := recentFile()
	if err != nil {
		return
	}
	folders := append([]string{folder}, slices.DeleteFunc(recent(), func(other string) bool { return other == folder })...)
	data, _ := json.Marshal(folders[:min(len(folders), maxRecent)])
	_ = os.MkdirAll(filepath.Dir(file), 0o700)
	_ = os.WriteFile(file, data, 0o600)
}
