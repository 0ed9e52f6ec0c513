// Package io is the real one, without pipes, which need goroutines.
package io
