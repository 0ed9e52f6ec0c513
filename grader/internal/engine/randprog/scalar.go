package randprog

var integers = []string{"int", "int8", "int16", "rune", "int64", "uint", "byte", "uint16", "uint32", "uint64"}

// extremes holds the values of each integer type from which it soon overflows.
var extremes = map[string][]string{
	"int8": {"127", "-128"}, "int16": {"32767", "-32768"}, "rune": {"'é'", "'a'", "-2147483648"},
	"int64": {"1<<63 - 1", "-1 << 63"}, "uint": {"1<<32 - 1"}, "byte": {"255", "'a'"},
	"uint16": {"65535"}, "uint32": {"1<<32 - 1"}, "uint64": {"1<<64 - 1", "1 << 63"},
}

func scalars() []kind {
	all := []kind{boolean, text, float("float64"), float("float32"), plainInt()}
	for _, name := range integers[1:] {
		all = append(all, integer(name))
	}
	return all
}

func integer(name string) kind {
	k := kind{
		name: name,
		expressions: instantiate(name,
			"(#!X# + #X#)", "(#X# - #!X#)", "(#!X# * #X#)", "(#!X# + #X#*#!X#)", "(#!X# / (#X# | 1))", "(#!X# % (#X# | 1))",
			"(#!X# & #X#)", "(#!X# ^ #X#)", "(#!X# &^ #X#)", "(#!X# << (#int# & 15))", "(#!X# >> (#X# & 71))",
			"(-#!X#)", "(^#!X#)", "min(#!X#, #X#)", "max(#X#, #!X#)", "total(#X#, #X#)", "X(#!int#)"),
		statements: instantiate(name, "#=X#++", "#=X#--", "#=X# -= #X#", "#=X# *= #X#", "#=X# ^= #X#", "#=X# %= #X# | 1", "#=X# <<= #i#"),
	}
	for _, value := range append([]string{"0", "1", "3", "100"}, extremes[name]...) {
		k.literals = append(k.literals, name+"("+value+")")
	}
	for _, other := range integers {
		k.expressions = append(k.expressions, name+"(#!"+other+"#)")
	}
	return k
}

func plainInt() kind {
	k := integer("int")
	k.literals = []string{"0", "1", "2", "3", "5", "8", "13", "(-1)", "(-6)", "1000"}
	k.places = []string{
		"#=[]int#[#i#]", "#=[3]int#[#i#]", "#$[][]int#[#i#][#i#]", "#$[3][3]int#[#i#][#i#]", "#$Big#[#i#]", "#=Pt#.X", "#=Pt#.Y",
		"#$*Pt#.X", "(*#$*int#)", "#$*Node#.Val", "#$Box#.X", "#$Box#.Cells[#i#]", "#$Box#.Items[#i#]", "#$[]Pt#[#i#].Y",
	}
	k.expressions = append(k.expressions,
		"(#!int# + #int#)", "(#!int# - #int#)", "len(#!string#)", "len(#[]int#)", "cap(#[]int#)", "#[]int#[#i#]", "#![3]int#[#i#]",
		"#Pt#.X", "#Pt#.Area()", "#=Pt#.Move(#int#)", "#*Pt#.Move(#int#)", "#*Pt#.Area()", "#Box#.Area()", "#Shape#.Area()",
		"#func() int#()", "#$func() int#()", "#$map[int]int#[#i#]", "len(#map[int]int#)", "len(#$map[Pt]string#)",
		"#*Node#.Sum(4)", "len(#Tree#)", "whole(#float64#)", "whole(float64(#float32#))", "total(#[]int#...)", "copy(#[]int#, #[]int#)",
		"fib(#int# & 3)", "bump(&#=int#)")
	return k
}

func float(name string) kind {
	return kind{
		name:     name,
		literals: instantiate(name, "X(0)", "X(0.1)", "X(-2.5)", "X(3)", "X(1e20)"),
		// A conversion keeps a product from being fused with a sum.
		expressions: instantiate(name, "(#!X# + #X#)", "(#X# - #!X#)", "X(#!X# * #X#)", "X(#X# / #!X#)", "(-#!X#)",
			"min(#!X#, #X#)", "max(#!X#, #X#)", "X(#!int#)", "X(#!uint32#)", "X(#!float32#)", "total(#X#, #X#)"),
		statements: instantiate(name, "#=X#++", "#=X# += #X#", "#=X# -= #X#"),
	}
}

var boolean = kind{
	name:     "bool",
	literals: []string{"true", "false"},
	expressions: append(comparisons(),
		"(#!bool# && #bool#)", "(#!bool# || #bool#)", "(#!bool# && #bool# || #bool#)", "!#!bool#", "(#!bool# != #bool#)",
		"(#!int# < #int#)", "(#!int#%2 == 0)", "(#!int# > #int#)", "(#Pt# == #Pt#)", "(#[3]int# != #[3]int#)", "(#*Pt# == #*Pt#)",
		"(#any# == #any#)", "(#Shape# == #Shape#)", "(#*Node#.Next == nil)", "(#Big# == #Big#)"),
}

func comparisons() []string {
	var all []string
	for _, name := range append([]string{"string", "float32", "float64"}, integers...) {
		all = append(all, instantiate(name, "(#!X# <= #X#)", "(#X# > #!X#)", "(#!X# == #X#)")...)
	}
	return all
}

var text = kind{
	name:     "string",
	literals: []string{`""`, `"a"`, `"go"`, `"été"`, `"x世y"`},
	places:   []string{"#$Box#.Name"},
	expressions: []string{
		"short(#string# + #string#)", `(#!string# + "abc")[#i#:]`, `(#!string# + "abc")[:#i#]`, "string(#!rune#)", "min(#!string#, #string#)",
		"fmt.Sprint(#!int#)", `fmt.Sprintf("%v", #Pt#)`, `string(rune((#!string# + "abc")[#i#]))`, "string([]rune(#string#))", "#$map[Pt]string#[#Pt#]",
	},
	statements: []string{
		`#=string# += #'string#`,
		`#$string# = short(#1# + #string#)`,
		"{\nb := []byte(#string# + \"abc\")\nb[#i#]++\n#=string# = short(string(b))\n}",
		"{\nr := []rune(#string# + \"abc\")\nr[0], r[2] = r[2], r[0]\n#=string# = short(string(r))\n}",
		"switch #!string# {\ncase \"\", \"a\":\n#body#case \"go\":\ndefault:\n#body#}",
	},
}

// instantiate puts a type in the place of X.
func instantiate(name string, templates ...string) []string {
	for i, template := range templates {
		templates[i] = substitute(template, "X", name)
	}
	return templates
}
