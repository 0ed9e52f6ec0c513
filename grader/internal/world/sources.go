package world

import "embed"

// Sources holds the packages below this one, for the interpreter to lower.
//
//go:embed */*.go
var Sources embed.FS
