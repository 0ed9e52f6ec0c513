package host

import (
	"maps"
	"slices"
	"unicode"

	"github.com/bareme/bareme/grader/internal/golang/library/symbols"
	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// A program is lent the host's own tables, and may write to them, as in Go.
// They are lent before its code runs, and put back as they were after the case.

func lend[T any](m *machine.Machine, items []T) []T {
	saved := slices.Clone(items)
	m.Cleanup(func() { copy(items, saved) })
	return slices.Clip(items)
}

func lendTable(m *machine.Machine, table *unicode.RangeTable) *unicode.RangeTable {
	saved := *table
	m.Cleanup(func() { *table = saved })
	lend(m, table.R16)
	lend(m, table.R32)
	return table
}

func unicodeTable(m *machine.Machine, name string) *unicode.RangeTable {
	lookup := symbols.Func("unicode", "table").(func(string) *unicode.RangeTable)
	return lendTable(m, lookup(name))
}

func unicodeTables(m *machine.Machine, group string) ([]string, []*unicode.RangeTable) {
	names, tables := unzip(map[string]map[string]*unicode.RangeTable{
		"Categories":   unicode.Categories,
		"FoldCategory": unicode.FoldCategory,
		"FoldScript":   unicode.FoldScript,
		"Properties":   unicode.Properties,
		"Scripts":      unicode.Scripts,
	}[group])
	for _, table := range tables {
		lendTable(m, table)
	}
	return names, tables
}

func unzip[V any](m map[string]V) (keys []string, values []V) {
	keys = slices.Sorted(maps.Keys(m))
	for _, key := range keys {
		values = append(values, m[key])
	}
	return keys, values
}
