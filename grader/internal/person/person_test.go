package person

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
)

func TestCompare(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want Likeness
	}{
		{"Léa D'Essai", "DESSAI_léa", Exact},
		{"Essai, Léa", "Le\u0301a Essai", Exact},
		{"Lœtitia Cœur", "Loetitia Coeur", ButAccents},
		{"Thomas Martin", "Martin Thomas", Reordered},
		{"Léa Un", "Un Léa", SameWords},
		{"MARTIN Thomas", "Martin THOMAS", Reordered},
		{"Léa Essai", "essailea", Reordered},
		{"Project 1", "project1", Reordered},
		{"Faux, Ana M.", "Ana Faux", ButInitials},
		{"Ana M. Faux", "Ana Marie Faux", ButInitials},
		{"Ana M. Faux", "Ana B. Faux", Unlike},
		{"Ana M.", "Ana", Unlike},
		{"Groupe A", "Groupe B", Unlike},
		{"12-1", "1-12", Unlike},
		{"1-12", "11-2", Unlike},
		{"poste 12-1", "poste 1-12", Unlike},
		{"…", "!", Unlike},
	} {
		a, b := Parse(c.a), Parse(c.b)
		if got, back := Compare(a, b), Compare(b, a); got != c.want || back != c.want {
			t.Errorf("%s and %s: got %d and %d, want %d", c.a, c.b, got, back, c.want)
		}
	}
}

func TestKey(t *testing.T) {
	if Key("Lœtitia Cœur") != Key("COEUR_loetitia") || Key("12-1") == Key("1-12") {
		t.Errorf("got %q, %q, %q and %q", Key("Lœtitia Cœur"), Key("COEUR_loetitia"), Key("12-1"), Key("1-12"))
	}
}

// works reads "name/number/content/id/people|…". The id is the name unless it is given.
// The people are digits, followed by "=" if they are twins.
func works(list string) (all []Work) {
	for text := range strings.SplitSeq(list, "|") {
		parts := append(strings.Split(text, "/"), make([]string, 4)...)
		w := Work{Name: parts[0], Number: parts[1], Content: parts[2], ID: cmp.Or(parts[3], parts[0])}
		people, twins := strings.CutSuffix(parts[4], "=")
		w.Place = Place{Sure: len(people) == 1, Twins: twins}
		for _, digit := range people {
			w.Place.People = append(w.Place.People, int(digit))
		}
		all = append(all, w)
	}
	return all
}

func TestPair(t *testing.T) {
	const numbered, namesakes, mirrored = "Léa Un/1/a|Léa Un/2/b", "Léa//a|Léa//b/Léa.go", "Thomas Martin|Martin Thomas"
	for name, c := range map[string]struct{ earlier, later, want string }{ // "~" is loose, and "?" a doubt
		"by number":               {numbered, "Léa Un/2/a", "1"},
		"by a loose name":         {"Léa Un/1", "UN_lea", "0~"},
		"another number":          {"Léa Un/1", "Léa Un/2", "-1?"},
		"renamed by the platform": {"Binôme 1/41/a", "TD1-Binôme 1/41/a", "0"},
		"a group's number":        {"Léa Un/41/a", "Groupe A/41/b", "-1"},
		"either namesake":         {numbered, "Léa Un//c", "-1?"},
		"by files":                {namesakes, "Léa//b", "1"},
		"an id alone":             {namesakes, "Léa//c", "-1?"},
		"all namesakes, by id":    {namesakes, "Léa//c|Léa//d/Léa.go", "0 1"},
		"exact beats loose":       {mirrored, "Martin Thomas", "1"},
		"exact beats a copy":      {"Thomas Martin//a|Martin Thomas//b", "Martin Thomas//a", "1"},
		"exact and loose":         {"Thomas Martin", mirrored, "0 -1"},
		"loose, among two":        {"René Roy|Réne Roy", "rene_roy", "-1?"},
		"two loose, for one":      {"René Roy", "rene_roy|roy_rene", "-1? -1?"},
		"both in the roster":      {"Thomas Martin//a//0", "Martin Thomas//a//1", "-1"},
		"surname first":           {"Martin Thomas////0", "THOMAS Martin////1", "-1"},
		"either of the roster":    {"Thomas Martin////0", "martinthomas////01", "-1?"},
		"the roster's namesakes":  {"Léa Un//a//01=", "Léa Un//b//01=", "-1?"},
		"placed by the roster":    {"wizard77/1///0", "Ana Faux/2///0", "0~"},
		"a longer name":           {"ana//a", "ana_ex2//b", "-1?"},
		"renamed":                 {"ana_tp3//a", "ana//a", "0~"},
		"a middle initial":        {"Ana M. Faux", "Ana Faux", "0~"},
		"numbers in order":        {"12-1", "1-12", "-1"},
	} {
		var got []string
		for _, p := range Pair(works(c.earlier), works(c.later)) {
			got = append(got, fmt.Sprint(p.Earlier)+map[bool]string{true: "~"}[p.Loose]+map[bool]string{true: "?"}[p.Doubt])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
