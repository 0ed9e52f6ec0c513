package library

func plainNative(string) any { return nil }
