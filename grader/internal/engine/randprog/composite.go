package randprog

// Every slice has three elements or more, so that an #i# is in range, and every
// pointer is set. An append either fits or goes through tight, which hides the
// capacity that it chose.
var composites = []kind{{
	name:     "[]int",
	literals: []string{"[]int{#'int#, #'int#, #'int#}", "[]int{1, 2, 3, 4, 5}", "make([]int, 3, 6)", "append(make([]int, 0, 8), 7, 8, #'int#)"},
	places:   []string{"#$[][]int#[#i#]", "#$Box#.Items"},
	expressions: []string{
		"[]int{#int#, #int#, #int#}", "tight(append(#[]int#, #int#))", "tight(append(#[]int#[:1], #int#, #int#))", "#[]int#[:3]", "#[]int#[:3:3]",
		"tight(append([]int(nil), #[]int#...))", "#=[3]int#[:]", "#$[]int#[len(#1#)-3:]", "mapped(#[]int#, func(#+int# int) int {\n#func int#})",
	},
	statements: []string{
		"if len(#$[]int#) < cap(#1#) {\n#$[]int# = append(#1#, #$int#)\n}",
		"if len(#$[]int#) > 3 {\n#1# = append(#1#[:1], #1#[2:]...)\n}",
		"if len(#$[]int#) > 3 {\n#1#, #$int# = #1#[1:], #1#[0]\n}",
		"#$[]int# = #1#[:cap(#1#)]",
		"copy(#$[]int#[#i#:], #[]int#)",
		"clear(#[]int#[#i#:])",
		"#$[]int#[#i#], #1# = #int#, #[]int#",
		"#$int#, #$[]int#[#1#&1] = #int#, #int#",
		"#label#for #+int#, #+int# := range #[]int# {\n" + burn + "#loop#}",
		"#label#for k := 0; k < len(#$[]int#); k++ {\n" + burn + "#2#[k] += k\n#loop#}",
	},
}, {
	name:        "[][]int",
	literals:    []string{"[][]int{#'[]int#, #'[]int#, {4, 5, 6}}"},
	expressions: []string{"[][]int{#[]int#, #[]int#, #1#}", "tight(append(#[][]int#[1:], #[]int#))"},
	statements:  []string{"for _, row := range #[][]int# {\nrow[#i#] += #int#\n}", "copy(#$[][]int#[1:], #1#)"},
}, {
	name:        "[3]int",
	literals:    []string{"[3]int{}", "[3]int{#'int#, #'int#, #'int#}"},
	places:      []string{"#$[3][3]int#[#i#]", "#$Box#.Cells"},
	expressions: []string{"[3]int{#int#, #int#, #int#}", "[3]int{1: #int#}", "[3]int(#[]int#)"},
	statements: []string{
		"#$[3]int# = [3]int{#1#[2], #1#[0], #1#[1]}",
		"#label#for #~int#, #+int# := range #=[3]int# {\n#4#[2]++\n#loop#}",
		"#label#for #~int#, #+int# := range &#$[3]int# {\n#4#[2]++\n#loop#}",
	},
}, {
	name:        "[3][3]int",
	literals:    []string{"[3][3]int{}", "[3][3]int{{1, 2, 3}, #'[3]int#}"},
	expressions: []string{"[3][3]int{#[3]int#, {#int#}}"},
	statements:  []string{"for k, row := range #$[3][3]int# {\nrow[k]++\n#1#[2-k] = row\n}", "#$[3][3]int# = [3][3]int{#1#[1], #1#[0]}"},
}, {
	name: "Big", shown: "@[:3]",
	literals:    []string{"(Big{})", "(Big{1, #'int#, 3})"},
	expressions: []string{"(Big{#int#, 2: #int#})"},
	statements:  []string{"#$Big# = Big{#1#[1], #1#[0]}", "for k, x := range #$Big# {\nif k > 1 {\nbreak\n}\n#1#[k+1] += x\n}"},
}, {
	name:        "Pt",
	literals:    []string{"(Pt{})", "(Pt{#'int#, #'int#})"},
	places:      []string{"(*#$*Pt#)", "#$Box#.Pt", "#$[]Pt#[#i#]"},
	expressions: []string{"(Pt{#int#, #int#})", "(Pt{Y: #int#})", "#Pt#.Add(#Pt#)", "Pt.Add(#Pt#, #Pt#)"},
	statements:  []string{"#$Pt# = Pt{#1#.Y, #1#.X}", "#=Pt#.Move(#int#)", "defer #$Pt#.Move(#int#)"},
}, {
	name:        "[]Pt",
	literals:    []string{"[]Pt{{1, 2}, {3, 4}, #'Pt#}", "make([]Pt, 3, 5)"},
	expressions: []string{"tight(append(#[]Pt#, #Pt#))", "#[]Pt#[:3]", "[]Pt{{#int#, 1}, {2, #int#}, {}}"},
	statements:  []string{"#label#for _, #+Pt# := range #[]Pt# {\n" + burn + "#2#.X++\n#loop#}", "#$[]Pt#[#i#].Move(#int#)"},
}, {
	name: "*Pt", shown: "*@",
	literals:    []string{"new(Pt)", "(&Pt{#'int#, 4})"},
	expressions: []string{"(&#=Pt#)", "(&Pt{#int#, #int#})"},
	statements:  []string{"*#$*Pt# = Pt{#1#.Y, #int#}", "*#$*Pt#, *#$*Pt# = *#2#, *#1#"},
}, {
	name: "*int", shown: "*@",
	literals:    []string{"new(int)", "new(#'int#)"},
	expressions: []string{"(&#=int#)", "(&#$int#)", "new(#int#)"},
	statements:  []string{"*#*int# += #int#", "#$*int#, *#1# = #*int#, #int#"},
}, {
	name:        "Box",
	literals:    []string{`(Box{Pt{1, 2}, #'[3]int#, #'[]int#, "box"})`},
	expressions: []string{"(Box{Pt: Pt{X: #int#}, Items: []int{#int#, 1, 2}, Name: #string#})", "#Box#.Marked(#int#)"},
	statements:  []string{"#$Box#.Move(#int#)", `note(fmt.Sprintf("%+v", #Box#))`},
}, {
	name: "*Node", shown: "@.Sum(6)",
	literals:    []string{"(&Node{Val: #'int#})", "(&Node{1, &Node{2, &Node{Val: 3}}})"},
	expressions: []string{"(&Node{#int#, #*Node#})", "#*Node#.Reversed()"},
	statements: []string{
		"#$*Node#.Next = #*Node#",
		"#$*Node#, #1#.Next = #*Node#, #1#",
		"if #$*Node#.Next != nil {\n#1#.Next, #1# = #1#.Next.Next, #1#.Next\n}",
		"#label#for n := #*Node#; n != nil; n = n.Next {\n" + burn + "n.Val++\n#loop#}",
	},
}, {
	name: "Tree", shown: "@.Draw(2)",
	literals:    []string{"make(Tree, 3)", "(Tree{{}, nil, {{}, {}}})"},
	expressions: []string{"(Tree{#Tree#, nil, #Tree#[#i#]})", "tight(append(#Tree#[1:], #Tree#))"},
	statements:  []string{"#$Tree#[#i#] = #Tree#", "#$Tree#[#i#], #1#[#i#] = #1#[1], #1#[0]", "for _, t := range #Tree# {\n#=int# += len(t)\n}"},
}, {
	name:        "map[int]int",
	literals:    []string{"map[int]int{}", "map[int]int{0: #'int#, 2: 9}"},
	expressions: []string{"map[int]int{#i#: #int#}"},
	statements: []string{
		"#$map[int]int#[#i#] = #int#", "#$map[int]int#[#int#]++", "#$map[int]int#[#i#] += #int#", "delete(#$map[int]int#, #i#)",
		"#=int#, #=bool# = #$map[int]int#[#i#]", "#$map[int]int#[0], #1#[1] = #1#[1], #1#[0]",
		"for k, x := range #map[int]int# {\n#$int# += k * x\n}",
		"for k := range #$map[int]int# {\nif k%2 == 0 {\ndelete(#1#, k)\n}\n}",
	},
}, {
	name:        "map[Pt]string",
	literals:    []string{"make(map[Pt]string)", `map[Pt]string{{}: "o", {1, 1}: #'string#}`},
	expressions: []string{"map[Pt]string{{#i#, 0}: #string#}"},
	statements: []string{
		"#$map[Pt]string#[Pt{#i#, #i#}] += #'string#", "clear(#map[Pt]string#)",
		"if #+string#, #+bool# := #$map[Pt]string#[Pt{#i#, 0}]; #2# {\n#body#}",
	},
}, {
	name: "func() int", shown: "@ != nil",
	literals:    []string{"counter(#'int#)"},
	expressions: []string{"func() int {\n#func int#}", "func() int {\n#$int#++\nreturn #1#\n}", "#Pt#.Area", "#Shape#.Area", "counter(#int#)"},
	statements:  []string{"note(#$func() int#())", "#=int# += #$func() int#()", "defer #$func() int#()"},
}, {
	name: "Shape", shown: "@, @.Area()",
	literals:    []string{"Shape(Pt{2, #'int#})", "Shape(&Pt{3, 4})", "Shape(Side(#'int#))"},
	expressions: []string{"Shape(#Pt#)", "Shape(#*Pt#)", "Shape(Side(#int#))", "Shape(&Pt{#int#, 1})"},
	statements: []string{
		"switch s := #Shape#.(type) {\ncase *Pt:\ns.X++\ncase Side:\n#=int# = int(s)\ndefault:\n#body#}",
		"if #+Pt#, ok := #Shape#.(Pt); ok {\n#body#}",
		"if s, ok := #Shape#.(fmt.Stringer); ok {\nnote(s.String())\n}",
	},
}, {
	name:        "any",
	literals:    []string{"any(nil)", "any(#'int#)", "any(#'string#)", "any(#'Pt#)", "any(Side(2))"},
	expressions: []string{"any(#int#)", "any(#string#)", "any(#bool#)", "any(#Pt#)", "any(#[3]int#)", "any(#Shape#)", "any(#byte#)", "any(#float64#)"},
	statements: []string{
		"switch x := #any#.(type) {\ncase nil:\n#body#case int:\n#=int# = x\ncase string, bool:\nnote(x)\ncase Shape:\nnote(x.Area())\n}",
		"#=int#, #=bool# = #any#.(int)",
		`note(fmt.Sprintf("%T", #any#))`,
	},
}}
