// Package unicode gives the host's tables.
package unicode

import "internal/unicode"

type (
	CaseRange   = unicode.CaseRange
	SpecialCase = unicode.SpecialCase
)

var (
	CaseRanges      = caseRanges()
	TurkishCase     = turkishCase()
	AzeriCase       = turkishCase()
	GraphicRanges   = []*RangeTable{L, M, N, P, S, Zs}
	PrintRanges     = []*RangeTable{L, M, N, P, S}
	Categories      = zip(tables("Categories"))
	FoldCategory    = zip(tables("FoldCategory"))
	FoldScript      = zip(tables("FoldScript"))
	Properties      = zip(tables("Properties"))
	Scripts         = zip(tables("Scripts"))
	CategoryAliases = zip(categoryAliases())
)

func zip[V any](keys []string, values []V) map[string]V {
	m := map[string]V{}
	for i, key := range keys {
		m[key] = values[i]
	}
	return m
}

func table(name string) *RangeTable
func tables(group string) ([]string, []*RangeTable)
func categoryAliases() ([]string, []string)
func caseRanges() []CaseRange
func turkishCase() SpecialCase
