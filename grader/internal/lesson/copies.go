package lesson

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// OnlyALead goes with every comparison.
var OnlyALead = lang.Text{
	En: "A likeness is a lead, not a proof, and changes no mark: read the code, then talk to the students.",
	Fr: "Une ressemblance est une piste, pas une preuve, et ne change aucune note : lisez le code, puis parlez aux élèves.",
}

// A PairList is some pairs of a comparison, under a title.
type PairList struct {
	Title  lang.Text
	Pairs  []result.Pair
	IsLead bool // they are flagged or identical
}

// PairLists returns the flagged pairs, even if there is none, then the identical ones and the others, if there are any.
func PairLists(c result.Comparison) []PairList {
	var flagged, identical, others []result.Pair
	for _, p := range c.Pairs {
		switch {
		case p.Flagged:
			flagged = append(flagged, p)
		case p.Identical:
			identical = append(identical, p)
		default:
			others = append(others, p)
		}
	}
	title := lang.T("Pairs that look copied: %d", "Paires qui semblent copiées : %d", len(flagged))
	if len(flagged) == 0 {
		title = lang.T("No pair is flagged", "Aucune paire n'est signalée")
	}
	return append([]PairList{{title, flagged, true}}, slices.DeleteFunc([]PairList{
		{lang.T("Identical files, but short enough to be so by chance", "Fichiers identiques, mais assez courts pour l'être par hasard"), identical, true},
		{lang.T("The closest of the other pairs, which chance may explain", "Les plus proches des autres paires, que le hasard peut expliquer"), others, false},
	}, func(list PairList) bool { return len(list.Pairs) == 0 })...)
}

// Authors names the two sides of a pair.
func Authors(p result.Pair) (a, b lang.Text) {
	first, second := result.Member{ID: &p.A, Name: p.NameA}, result.Member{ID: p.B, Name: p.NameB, Earlier: p.Earlier}
	if p.NameA == p.NameB && !p.Earlier { // namesakes
		first.Name, second.Name = "", ""
	}
	return author(first), author(second)
}

func author(m result.Member) lang.Text {
	switch {
	case m.ID == nil:
		return lang.T("the model solution", "le corrigé")
	case m.Earlier:
		return lang.T("%s (earlier work)", "%s (rendu antérieur)", cmp.Or(m.Name, *m.ID))
	}
	return lang.Same(cmp.Or(m.Name, *m.ID))
}

// Score writes that of a pair.
func Score(p result.Pair) lang.Text { return decimal(p.Score, 1) }

// Likeness says where two works are alike.
func Likeness(p result.Pair) lang.Text {
	if p.Identical {
		return lang.T("%s: identical files", "%s : fichiers identiques", p.Exercise)
	}
	return lang.T("%s: %s", "%s : %s", p.Exercise, strings.Join(p.Functions, ", "))
}

// Rings has a sentence for each ring of a comparison.
func Rings(c result.Comparison) (sentences []lang.Text) {
	for _, ring := range c.Rings {
		names := author(ring.Members[0])
		for _, m := range ring.Members[1:] {
			names = lang.T("%s, %s", "%s, %s", names, author(m))
		}
		sentences = append(sentences, lang.T("%s: these %d works are tied together by flagged pairs: %s.",
			"%s : ces %d rendus sont reliés par des paires signalées : %s.", ring.Exercise, len(ring.Members), names))
	}
	return sentences
}
