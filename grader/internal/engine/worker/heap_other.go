//go:build !linux

package worker

func useHugePages() {}
