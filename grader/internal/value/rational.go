package value

// Canonical returns a struct of the named type in the one form that is compared. That
// matters for a big.Rat, whose denominator has no digit at all until it is first set.
func Canonical(name string, v Value) Value {
	const denominator, digits = 1, 1
	if name == "big.Rat" && len(v.Items) > denominator && len(v.Items[denominator].Items) > digits {
		if of := &v.Items[denominator].Items[digits]; len(of.Items) == 0 {
			*of = Value{Kind: List, Items: []Value{OfUint(1)}}
		}
	}
	return v
}
