package plan

import (
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
)

// CompareOutput returns nil if two outputs match as the test asks, and otherwise puts the first difference in words.
func (t *Test) CompareOutput(got, want string, margin value.Margin) error {
	switch t.By {
	case suite.Words:
		return compareParts(lang.T("word", "mot"), strings.Fields(got), strings.Fields(want), func(a, b string) bool { return sameWord(a, b, margin) })
	case suite.Numbers:
		before, gotNumbers := numbersOf(got)
		_, wantNumbers := numbersOf(want)
		for i, number := range wantNumbers[:min(len(gotNumbers), len(wantNumbers))] {
			if number[0] == '-' && endsInHyphen(before[i]) { // as fmt.Print("it is", -3) writes it
				gotNumbers[i] = "-" + gotNumbers[i]
			}
		}
		return compareParts(lang.T("number", "nombre"), gotNumbers, wantNumbers, func(a, b string) bool { return sameNumber(a, b, margin) })
	}
	return compareLines(VisibleLines(got), VisibleLines(want))
}

var terminalCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b\[[\d;?]*[A-Za-z]`) })

// numbersOf is cutNumbers for a whole output. The codes that colour or clear a terminal hold no number.
func numbersOf(output string) (around, numbers []string) {
	return cutNumbers(terminalCode().ReplaceAllString(output, ""))
}

// endsInHyphen reports whether a text ends in a letter and a hyphen.
func endsInHyphen(text string) bool {
	word, cut := strings.CutSuffix(text, "-")
	last, _ := utf8.DecodeLastRuneInString(word)
	return cut && unicode.IsLetter(last)
}

func firstDifference(got, want []string, same func(a, b string) bool) (i int, found bool) {
	for i < len(got) && i < len(want) && same(got[i], want[i]) {
		i++
	}
	return i, i < len(got) || i < len(want)
}

func quote(text string) string { return strconv.Quote(wording.Clip(text, wording.MaxBrief)) }

func compareLines(got, want []string) error {
	switch i, differ := firstDifference(got, want, func(a, b string) bool { return a == b }); {
	case !differ:
		return nil
	case len(got) == 0:
		return lang.T("nothing is printed, where the first line should be %s", "rien n'est affiché, alors que la première ligne devrait être %s", quote(want[i]))
	case i == len(got):
		return lang.T("line %d, %s, is missing", "il manque la ligne %d, %s", i+1, quote(want[i]))
	case i == len(want):
		return lang.T("line %d, %s, is one too many", "la ligne %d, %s, est de trop", i+1, quote(got[i]))
	default:
		return lang.T("line %d is %s", "la ligne %d est %s", i+1, value.Contrast(got[i], want[i]))
	}
}

func compareParts(part lang.Text, got, want []string, same func(a, b string) bool) error {
	switch i, differ := firstDifference(got, want, same); {
	case !differ:
		return nil
	case i == len(got):
		return lang.T("%s %d, %s, is missing", "il manque le %s %d, %s", part, i+1, quote(want[i]))
	case i == len(want):
		return lang.T("%s %d, %s, is one too many", "le %s %d, %s, est de trop", part, i+1, quote(got[i]))
	default:
		return lang.T("%s %d is %s", "le %s %d est %s", part, i+1, value.Contrast(got[i], want[i]))
	}
}

// VisibleLines splits an output, without the blanks that end its lines or itself.
func VisibleLines(output string) []string {
	var lines []string
	for line := range strings.Lines(strings.TrimRightFunc(output, unicode.IsSpace)) {
		lines = append(lines, strings.TrimRightFunc(line, unicode.IsSpace))
	}
	return lines
}

var numberPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[-+]?(?:\d+(?:\.\d+)?|\B\.\d+)(?:[eE][-+]?\d{1,3}\b)?|\bNaN\b|[-+]Inf\b`)
})

// cutNumbers returns the numbers in a text, and what stands around them. The hyphen of "1-2" is no sign, and the dots of "1...5" are no point.
func cutNumbers(text string) (around, numbers []string) {
	from := 0
	for _, at := range numberPattern().FindAllStringIndex(text, -1) {
		before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
		first := text[at[0]]
		if (first == '-' || first == '+') && (unicode.IsLetter(before) || unicode.IsDigit(before) || before == '-') || first == '.' && before == '.' {
			at[0]++
		}
		around, numbers, from = append(around, text[from:at[0]]), append(numbers, text[at[0]:at[1]]), at[1]
	}
	return append(around, text[from:]), numbers
}

func sameWord(a, b string, margin value.Margin) bool {
	if a == b {
		return true
	}
	aText, aNumbers := cutNumbers(a)
	bText, bNumbers := cutNumbers(b)
	return slices.Equal(aText, bText) && slices.EqualFunc(aNumbers, bNumbers, func(x, y string) bool { return sameNumber(x, y, margin) })
}

// sameNumber gives two whole numbers none of the slack that floats get for their last digits.
func sameNumber(a, b string, margin value.Margin) bool {
	const maxDigits = 10_000 // reading a longer one is slow
	if a == b || len(a)+len(b) > maxDigits {
		return a == b
	}
	m, aWhole := new(big.Int).SetString(a, 10)
	n, bWhole := new(big.Int).SetString(b, 10)
	if aWhole && bWhole {
		gap, _ := m.Sub(m, n).Float64()
		return math.Abs(gap) <= margin.Absolute
	}
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	return errA == nil && errB == nil && margin.Near(x, y, 64)
}
