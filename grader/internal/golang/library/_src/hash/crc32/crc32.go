// Package crc32 is the real one.
package crc32
