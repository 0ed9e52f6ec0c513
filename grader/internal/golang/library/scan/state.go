package scan

import "fmt"

// State is what a program's own Scan method reads through.
type State struct{ host fmt.ScanState }

// Rune is fmt.ScanState's ReadRune.
func (s *State) Rune() (rune, int, Failure) {
	r, size, err := s.host.ReadRune()
	return r, size, failure(err)
}

// Unread is fmt.ScanState's UnreadRune.
func (s *State) Unread() Failure { return failure(s.host.UnreadRune()) }

// SkipSpace is fmt.ScanState's SkipSpace.
func (s *State) SkipSpace() { s.host.SkipSpace() }

// Width is fmt.ScanState's Width.
func (s *State) Width() (int, bool) { return s.host.Width() }

// Token is fmt.ScanState's Token, with a nil accept unless filtered.
func (s *State) Token(skipSpace, filtered bool, accept func(rune) bool) ([]byte, Failure) {
	if !filtered {
		accept = nil
	}
	token, err := s.host.Token(skipSpace, accept)
	return token, failure(err)
}
