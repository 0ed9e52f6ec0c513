package labyrinthe

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A kind is what a piece of a trace means.
type kind int

const (
	push       kind = iota // "empiler"
	pop                    // "dépiler"
	position               // "(3, 4)"
	repeat                 // "3 fois", "x3", "twice"
	number                 // one that stands alone, most often to number a step
	times                  // "fois" or "x", until it is joined to its number
	hedge                  // "ou", "pas": a word that puts the next in doubt
	familiar               // "impasse": a word that tells of the search, and is no operation
	remark                 // any other word
	unreadable             // a line that seems to hold an operation, but not a clear one
)

// The vocabulary, without accents. A verb is known by how it starts.
const (
	pushVerbs = "empil enpil rempil reempil push ajout append add"
	popVerbs  = "depil redepil desempil desenpil deempil dempil pop unstack retir enlev supprim remov"

	linkWords = `on je j nous we i et and puis then ensuite next enfin finally encore again nouveau a to
		le la les l the de d du of dans sur en in onto from case cases cell cells
		etape step n no operation ligne row colonne column`
	familiarWords = `impasse cul sac dead end bloque bloquee stuck arrivee sortie exit fin depart start debut suite
		chemin path termine fini done
		pile stack sommet top voisine voisines voisin neighbour neighbours neighbor neighbors libre free
		marque marquer mark visite visitee visited comme as
		c est it s is il faut y plus aucune donc so car because trouvee atteinte found reached`
	hedgeWords = "ou or ne pas not t sans never"
)

// A token is a word, a number or a position.
type token struct {
	kind  kind
	value int    // of a number or a repeat
	cell  [2]int // of a position
}

// tokensIn reads a line whatever its case, accents and punctuation.
func tokensIn(line string) []token {
	var words []token
	for _, word := range strings.Fields(simplify(strings.ReplaceAll(line, "[2]int", ""))) {
		if !slices.Contains(strings.Fields(linkWords), word) {
			words = append(words, meaning(word))
		}
	}
	var tokens []token
	for len(words) > 0 {
		first, length := words[0], 1
		switch {
		case startsWith(words, number, times):
			first, length = token{kind: repeat, value: words[0].value}, 2
		case startsWith(words, times, number):
			first, length = token{kind: repeat, value: words[1].value}, 2
		case startsWith(words, number, number) && !startsWith(words[1:], number, times, pop):
			first, length = token{kind: position, cell: [2]int{words[0].value, words[1].value}}, 2
		case first.kind == times:
			first.kind = remark
		}
		tokens, words = append(tokens, first), words[length:]
	}
	return tokens
}

func startsWith(tokens []token, kinds ...kind) bool {
	return len(tokens) >= len(kinds) && slices.EqualFunc(tokens[:len(kinds)], kinds, func(t token, k kind) bool { return t.kind == k })
}

// simplify leaves only small letters without accents, numbers, and spaces between them.
func simplify(line string) string {
	var simple strings.Builder
	starMultiplies := strings.Count(line, "*") == 1 && line[0] != '*' // and is no bullet
	inNumber := false
	for _, r := range strings.ToLower(line) {
		if unicode.IsDigit(r) != inNumber {
			inNumber = !inNumber
			simple.WriteByte(' ')
		}
		switch {
		case strings.ContainsRune("éèêëẽēėęěĕ", r):
			simple.WriteByte('e')
		case strings.ContainsRune("íìîï", r):
			simple.WriteByte('i')
		case strings.ContainsRune("áàâä", r):
			simple.WriteByte('a')
		case r == '×' || r == '*' && starMultiplies:
			simple.WriteString(" x ")
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			simple.WriteRune(r)
		case r < '\u0300' || r > '\u036f': // an accent may be a character of its own
			simple.WriteByte(' ')
		}
	}
	return simple.String()
}

func meaning(word string) token {
	is := func(words string) bool { return slices.Contains(strings.Fields(words), word) }
	conjugates := func(verbs string) bool {
		return slices.ContainsFunc(strings.Fields(verbs), func(stem string) bool { return strings.HasPrefix(word, stem) })
	}
	switch n, err := strconv.Atoi(word); {
	case err == nil:
		return token{kind: number, value: n}
	case conjugates(pushVerbs):
		return token{kind: push}
	case conjugates(popVerbs):
		return token{kind: pop}
	case is("fois times x"):
		return token{kind: times}
	case is("deux two"):
		return token{kind: number, value: 2}
	case is("trois three"):
		return token{kind: number, value: 3}
	case is("quatre four"):
		return token{kind: number, value: 4}
	case is("twice"):
		return token{kind: repeat, value: 2}
	case is("thrice"):
		return token{kind: repeat, value: 3}
	case is(hedgeWords):
		return token{kind: hedge}
	case is(familiarWords):
		return token{kind: familiar}
	default:
		return token{kind: remark}
	}
}
