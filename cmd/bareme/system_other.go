//go:build !windows

package main

import "os"

// interfaceLanguage is empty where the environment alone tells the language.
func interfaceLanguage() string { return "" }

// enableColour has nothing to do where terminals obey escape sequences from the start.
func enableColour(*os.File) bool { return true }
