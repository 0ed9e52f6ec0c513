package host

// A program gets the host's own Unicode tables, and may write to them, as in Go.
// Each is copied before the program sees it, and restored when the case ends.

import (
	"maps"
	"slices"
	"unicode"

	"github.com/bareme/bareme/grader/internal/golang/library/symbols"
	"github.com/bareme/bareme/grader/internal/golang/machine"
)

func restoreLater[T any](m *machine.Machine, items []T) []T {
	saved := slices.Clone(items)
	m.Cleanup(func() { copy(items, saved) })
	return slices.Clip(items)
}

func restoreTableLater(m *machine.Machine, table *unicode.RangeTable) *unicode.RangeTable {
	saved := *table
	m.Cleanup(func() { *table = saved })
	restoreLater(m, table.R16)
	restoreLater(m, table.R32)
	return table
}

func unicodeTable(m *machine.Machine, name string) *unicode.RangeTable {
	lookup := symbols.Func("unicode", "table").(func(string) *unicode.RangeTable)
	return restoreTableLater(m, lookup(name))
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
		restoreTableLater(m, table)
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
