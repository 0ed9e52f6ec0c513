package submission

import (
	"regexp"
	"sync"
)

// pattern compiles a regular expression when it is first used, and not in every worker's start.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
