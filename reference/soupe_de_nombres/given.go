package soupe_de_nombres

// A File is a queue of chains: the first one in is the first one out.
type File struct {
	elements [][][2]int
}

func file_init() *File {
	return &File{}
}

func file_ajoute(f *File, x [][2]int) {
	f.elements = append(f.elements, x)
}

// file_retire removes the oldest chain and returns it. It panics if there is none.
func file_retire(f *File) [][2]int {
	if file_est_vide(f) {
		panic("file_retire : la file est vide")
	}
	x := f.elements[0]
	f.elements = f.elements[1:]
	return x
}

func file_est_vide(f *File) bool {
	return len(f.elements) == 0
}
