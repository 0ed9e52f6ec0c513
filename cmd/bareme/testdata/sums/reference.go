package main

func double(n int) int { return n + n }

func quadruple(n int) int { return double(double(n)) }
