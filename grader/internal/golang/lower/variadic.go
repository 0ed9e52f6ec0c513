package lower

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// dropVariadicArrays drops the instructions that fill an array with variadic
// arguments. No array is needed to append one element, nor to pass interfaces, which
// the host packs.
func (f *function) dropVariadicArrays(code []ssa.Instruction) []ssa.Instruction {
	dropped := map[ssa.Instruction]bool{}
	for _, instr := range code {
		slice, ok := instr.(*ssa.Slice)
		if !ok {
			continue
		}
		array, ok := slice.X.(*ssa.Alloc)
		if !ok || array.Comment != "varargs" || f.large(pointee(array.Type())) {
			continue
		}
		elements, filling := elementsOf(array)
		call, _ := (*slice.Referrers())[0].(*ssa.Call)
		switch {
		case call != nil && builtinName(&call.Call) == "append" && len(elements) == 1:
			f.appended[call], dropped[slice] = elements[0], true
		case types.IsInterface(elements[0].Type()):
			for i, element := range elements {
				if box, ok := element.(*ssa.MakeInterface); ok && len(*box.Referrers()) == 1 && box.Block() == slice.Block() {
					elements[i], dropped[box] = box.X, true
				}
			}
			f.packed[slice] = elements
		default:
			continue
		}
		for _, instr := range filling {
			dropped[instr] = true
		}
	}
	return slices.DeleteFunc(code, func(instr ssa.Instruction) bool { return dropped[instr] })
}

// elementsOf returns what an array of variadic arguments holds, and the instructions that make it.
func elementsOf(array *ssa.Alloc) (elements []ssa.Value, filling []ssa.Instruction) {
	filling = []ssa.Instruction{array}
	for _, user := range *array.Referrers() {
		if address, ok := user.(*ssa.IndexAddr); ok {
			store := (*address.Referrers())[0].(*ssa.Store)
			elements, filling = append(elements, store.Val), append(filling, address, store)
		}
	}
	return elements, filling
}

func (f *function) makeInterfaces(slice *ssa.Slice) {
	var all []*machine.Type
	for _, element := range f.packed[slice] {
		all = append(all, f.boxedType(element.Type()))
	}
	f.callHost(f.m.MakeInterfaces(all, f.typeOf(slice.Type()), f.pos), f.arguments(f.packed[slice]...)...)
}
