package cost

import (
	"math"
	"math/big"
	"reflect"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// Sizes are in words of 64 bits, and work is in operations on one word.
const (
	wordBits          = 64
	wordBytes         = 8
	digitsPerWord     = 19
	operationsPerStep = 50
)

// An estimate gives the work of a call, and the size of its result if that may be far more than its operands'.
type estimate = func(args []reflect.Value) (work, result float64)

func bigCost(native, member string) machine.Cost {
	estimate := bigEstimate(strings.HasPrefix(native, "_Rat_"), member)
	if estimate == nil {
		return nil
	}
	return func(m *machine.Machine, args []reflect.Value) {
		work, result := estimate(args)
		reserve(m, result*wordBytes)
		spend(m, work/operationsPerStep)
	}
}

func bigEstimate(rational bool, member string) estimate {
	switch member {
	case "Acc", "Bit", "BitLen", "Bits", "Denom", "Int64", "IsInf", "IsInt", "IsInt64", "IsUint64", "Mode", "NewInt",
		"Num", "Prec", "SetInt64", "SetMode", "SetPrec", "SetUint64", "Sign", "Signbit", "Uint64":
		return nil
	case "Add", "Sub", "Mul", "Quo", "Cmp", "SetFrac":
		if rational { // Each result is reduced.
			return onOperands(func(a, b float64) float64 { return 4 * (a + b) * (a + b) })
		}
	}
	switch member {
	case "Mul":
		return onOperands(product)
	case "Div", "DivMod", "Mod", "Quo", "QuoRem", "Rem":
		return onOperands(func(a, b float64) float64 { return 4 * product(a, b) })
	case "GCD", "Jacobi", "ModInverse":
		return onOperands(func(a, b float64) float64 { return 8 * (a + 1) * (b + 1) })
	case "Sqrt":
		return onOperands(func(a, _ float64) float64 { return 16 * product(a, a) })
	case "Append", "AppendText", "FloatPrec", "FloatString", "Format", "MarshalJSON", "MarshalText", "String", "Text":
		return printing
	case "Parse", "ParseFloat", "SetString", "UnmarshalJSON", "UnmarshalText":
		return func(args []reflect.Value) (float64, float64) {
			n := float64(longest(args))/digitsPerWord + words(args[0])
			return n * (n + operationsPerStep), 0
		}
	case "Lsh", "SetBit":
		return func(args []reflect.Value) (float64, float64) {
			n := words(args[1]) + number(args[2])/wordBits
			return n, n
		}
	case "Binomial", "MulRange":
		return factors(member == "Binomial")
	case "Exp":
		return power
	case "ProbablyPrime":
		return func(args []reflect.Value) (float64, float64) {
			return (number(args[1]) + 4) * modularPower(words(args[0]), words(args[0])), 0
		}
	}
	return onOperands(func(a, b float64) float64 { return a + b })
}

// onOperands estimates from the sizes of the two largest operands. The receiver
// is not one if there are others, unless it is a Float, whose precision counts.
func onOperands(work func(a, b float64) float64) estimate {
	return func(args []reflect.Value) (float64, float64) {
		var a, b float64
		if _, isFloat := reflect.TypeAssert[*big.Float](args[0]); len(args) > 2 && !isFloat {
			args = args[1:]
		}
		for _, arg := range args {
			n := words(arg)
			a, b = max(a, n), max(b, min(a, n))
		}
		if args[0].Type() == reflect.TypeFor[*big.Float]() {
			b = a
		}
		return work(a, b), a + b
	}
}

// product is the work of Karatsuba's multiplication, which long numbers get.
func product(a, b float64) float64 {
	const karatsuba = 40 // Shorter numbers are multiplied word by word.
	short := min(a, b)
	for ; short > karatsuba; short /= 2 {
		a, b = 1.5*a, 1.5*b
	}
	return max(a, b) * max(short, 1)
}

func printing(args []reflect.Value) (work, result float64) {
	n := words(args[0])
	if len(args) > 1 {
		n += number(args[len(args)-1]) / digitsPerWord // a precision, or a small base
	}
	if args[0].Type() == reflect.TypeFor[*big.Float]() {
		return n * (n + operationsPerStep) * digitsPerWord, n * digitsPerWord / wordBytes
	}
	return 4*product(n, n) + n*operationsPerStep, n * digitsPerWord / wordBytes
}

// factors estimates a product of consecutive integers.
func factors(binomial bool) estimate {
	return func(args []reflect.Value) (float64, float64) {
		a, b := float64(args[1].Int()), float64(args[2].Int())
		count := b - a + 1
		if binomial {
			count = min(b, a-b)
		} else if a <= 0 && b >= 0 {
			count = 0
		}
		count = max(count, 0)
		n := count * float64(math.Ilogb(max(math.Abs(a), math.Abs(b), 1))+1) / wordBits
		if binomial {
			return count * (n + operationsPerStep), n
		}
		return product(n, n) + count*operationsPerStep, n
	}
}

func power(args []reflect.Value) (work, result float64) {
	x, y := args[1].Interface().(*big.Int), args[2].Interface().(*big.Int)
	if modulus := words(args[3]); modulus > 0 {
		return modularPower(words(args[2]), modulus) + product(words(args[1]), modulus), modulus
	}
	if x == nil || y == nil || x.BitLen() <= 1 || y.Sign() <= 0 {
		return 0, 0
	}
	exponent, _ := y.Float64()
	n := min(float64(x.BitLen())*exponent/wordBits, huge)
	return product(n, n), n
}

func modularPower(exponent, modulus float64) float64 {
	return exponent * wordBits * (2*modulus*modulus + 16)
}

// words returns the size of a big number, and 0 for anything else.
func words(v reflect.Value) float64 {
	if v.Kind() != reflect.Pointer || v.IsNil() {
		return 0
	}
	bits := 0
	switch x := v.Interface().(type) {
	case *big.Int:
		bits = x.BitLen()
	case *big.Rat:
		bits = x.Num().BitLen() + x.Denom().BitLen()
	case *big.Float:
		exponent := x.MantExp(nil)
		bits = int(x.Prec()) + max(exponent, -exponent)
	}
	return float64(bits) / wordBits
}

// number returns an integer that is not negative, and 0 for anything else.
func number(v reflect.Value) float64 {
	switch {
	case v.CanInt():
		return float64(max(v.Int(), 0))
	case v.CanUint():
		return float64(v.Uint())
	}
	return 0
}
