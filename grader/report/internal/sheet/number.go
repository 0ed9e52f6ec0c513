package sheet

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/bareme/bareme/grader/lang"
)

var (
	asGoWritesIt    = strings.NewReplacer("−", "-", "–", "-", ",", ".")
	withoutExponent = strings.NewReplacer("E+", "", "E-", "")
)

// Number reads a mark such as "7,5", "7.5" or "-2". Marks have no thousands, so
// a lone comma or point is the decimal one. Anything else is an error, to be placed with [Table.At].
func Number(cell string) (float64, error) {
	text := asGoWritesIt.Replace(width.Narrow.String(trim(cell)))
	sign, digits := "", text
	if strings.IndexAny(text, "+-") == 0 {
		sign, digits = text[:1], trim(text[1:])
	}
	// Only a spreadsheet's own exponents, as in 7.5E+00, are taken for such.
	plain := withoutExponent.Replace(digits)
	if n, err := strconv.ParseFloat(sign+digits, 64); err == nil && strings.Trim(plain, "0123456789.") == "" {
		return n + 0, nil // adding 0 turns -0 into 0
	}
	if strings.IndexAny(digits, "0123456789") == 0 && strings.ContainsAny(digits, "/-:") {
		return 0, lang.T("“%s” looks like a date or a fraction: type a plain number such as 7.5, in a cell formatted as a number",
			"« %s » ressemble à une date ou à une fraction : saisissez un simple nombre comme 7,5, dans une cellule au format nombre", cell)
	}
	return 0, lang.T("“%s” is not a plain number such as 7.5 or 7,5", "« %s » n'est pas un simple nombre comme 7,5 ou 7.5", cell)
}

// IsNumber reports whether [Number] reads a cell.
func IsNumber(cell string) bool {
	_, err := Number(cell)
	return err == nil
}

// Percent reads a percentage such as "-10%" or "-12,5 %", and reports whether the cell holds one.
func Percent(cell string) (percent float64, ok bool) {
	text, hasSign := strings.CutSuffix(width.Narrow.String(trim(cell)), "%")
	percent, err := Number(text)
	return percent, hasSign && err == nil
}

// Decimal writes a number without trailing zeros or the noise of floating point, with a comma in French.
func Decimal(n float64, code lang.Code) string {
	const precision = 1e9
	text := strconv.FormatFloat(math.Round(n*precision)/precision+0, 'f', -1, 64)
	if code == lang.French {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}
