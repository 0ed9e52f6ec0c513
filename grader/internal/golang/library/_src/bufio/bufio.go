// Package bufio is the real one.
package bufio
