// Package unicode holds the types that strings and bytes share with the real
// package unicode, so that importing them does not load its tables.
package unicode

type CaseRange struct {
	Lo, Hi uint32
	Delta  d
}

type d [3]rune

type SpecialCase []CaseRange

func (special SpecialCase) ToUpper(r rune) rune { return toUpper(special, r) }
func (special SpecialCase) ToLower(r rune) rune { return toLower(special, r) }
func (special SpecialCase) ToTitle(r rune) rune { return toTitle(special, r) }

func toUpper(SpecialCase, rune) rune
func toLower(SpecialCase, rune) rune
func toTitle(SpecialCase, rune) rune
