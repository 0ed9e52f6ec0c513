package submission

// This file recognises a module of several packages. Its folders may well declare
// the same functions, as students do, but each bears the name of its package.

import (
	"path"
	"slices"
	"strings"
)

var (
	packageClause = pattern(`(?m)^[ \t]*package[ \t]+([\pL\d_]+)`)
	importLine    = pattern(`(?m)^[ \t]*(?:import[ \t(]*)?(?:[\w.]+[ \t]+)?"([^"\s]+/[^"\s]+)"[ \t)]*(?://.*)?$`)
	goMethod      = pattern(`^[ \t]*func[ \t]*\((?:[^()]*[ \t*])?([\pL_][\pL\d_]*)(?:\[[^()]*\])?[ \t]*\)`)
)

// packageOf returns the name in a file's package clause, or "".
func packageOf(file File) string {
	if m := packageClause().FindStringSubmatch(file.Text); m != nil {
		return m[1]
	}
	return ""
}

// isInOwnFolder reports whether a file is in a folder that is named after its package, which is not main.
func isInOwnFolder(file File) bool {
	name := packageOf(file)
	return name != "" && name != "main" && functionKey(name) == functionKey(path.Base(path.Dir(file.Name)))
}

// isOnePackage reports whether files all have one clause, which is not main, and one of them is named after it.
func isOnePackage(files []File) bool {
	i := slices.IndexFunc(files, func(f File) bool { return packageOf(f) != "main" && packageOf(f)+".go" == strings.ToLower(f.Name) })
	return i >= 0 && !slices.ContainsFunc(files, func(f File) bool { return packageOf(f) != packageOf(files[i]) })
}

// importsFolder reports whether one of the files imports a package in or below a folder of that name.
func importsFolder(files []File, name string) bool {
	return slices.ContainsFunc(files, func(file File) bool {
		return slices.ContainsFunc(importLine().FindAllStringSubmatch(file.Text, -1), func(m []string) bool {
			return strings.Contains(m[1]+"/", "/"+name+"/")
		})
	})
}

// ownNames is functions, but with each method under its type. One package has each such name once.
func ownNames(files ...File) map[string]bool {
	names := map[string]bool{}
	for _, file := range files {
		for _, match := range goFunction().FindAllStringSubmatch(file.Text, -1) {
			key := functionKey(match[1])
			if m := goMethod().FindStringSubmatch(match[0]); m != nil {
				key = functionKey(m[1]) + "." + key
			}
			names[key] = true
		}
	}
	delete(names, "main")
	delete(names, "init")
	return names
}

// A piece is a part of a level that holds Go files, named from that level.
type piece struct {
	node
	files []File
}

// isProject reports whether the parts are the packages of one student's module, with or without its go.mod.
func (b *Batch) isProject(l level) bool {
	if l.isDownload() || !l.isModule && isClassName(l.name) || !slices.ContainsFunc(l.parts, node.isFolder) {
		return false
	}
	var pieces []piece
	strangers := 0
	for _, n := range l.work() {
		if l.isCopy(n) || n.isFile() && hasTestName(n) || n.name == testData {
			continue
		}
		p := piece{n, Entry{parts: []node{n}}.Read().Files}
		if len(p.files) > 0 {
			pieces = append(pieces, p)
		}
		if !b.isPackage(p) {
			if strangers++; strangers > maxPeers {
				return false
			}
		}
	}
	var library bool
	var unrelated []piece // nothing shows that they are not different people's
	for i, p := range pieces {
		linked := p.isLinked(slices.Delete(slices.Clone(pieces), i, i+1))
		if isContainer(p.node) && !linked && !b.isPackage(p) || b.holdsRivalFiles(p) {
			return false
		}
		expected := slices.Contains(b.packages, p.name)
		library = library || p.isFolder() && (linked || expected || slices.ContainsFunc(p.files, isInOwnFolder))
		if !linked && !expected {
			unrelated = append(unrelated, p)
		}
	}
	return library && !declareAlike(unrelated)
}

// isPackage reports whether a folder is named after its package, or as those that hold packages are.
func (b *Batch) isPackage(p piece) bool {
	if !p.isFolder() {
		return false
	}
	nodes, _ := p.list() // if it fails, reading will say so
	if holds(nodes, "go.mod") {
		return false
	}
	return slices.Contains(b.packages, p.name) ||
		slices.Contains([]string{"cmd", "internal", "pkg", "src", "examples", "tools"}, p.name) ||
		slices.ContainsFunc(p.files, func(f File) bool { return path.Dir(f.Name) == p.name && isInOwnFolder(f) })
}

// isLinked reports whether p imports one of the others, or is imported by one. A student who
// imports a package of their own, which a classmate happens to be called after, does neither.
func (p piece) isLinked(others []piece) bool {
	imports := func(from, to piece) bool {
		return to.isFolder() && importsFolder(from.files, to.name) &&
			slices.ContainsFunc(to.files, func(f File) bool { return packageOf(f) != "main" }) &&
			!slices.ContainsFunc(from.files, func(f File) bool { return strings.Contains(f.Name, "/"+to.name+"/") })
	}
	return slices.ContainsFunc(others, func(other piece) bool {
		return imports(other, p) || imports(p, other) && !declareAlike([]piece{p, other})
	})
}

// holdsRivalFiles reports whether files of one folder, named like people, answer the same questions.
func (b *Batch) holdsRivalFiles(p piece) bool {
	for _, files := range groupBy(p.files, func(f File) string { return path.Dir(f.Name) }) {
		var people []piece
		for _, copies := range groupBy(files, func(f File) string { return lowerStem(node{name: path.Base(f.Name)}) }) {
			name := withoutVersion(stem(node{name: path.Base(copies[0].Name)}))
			if b.subjects().mayBePerson(name) && name != packageOf(copies[0]) {
				people = append(people, piece{files: copies[:1]})
			}
		}
		if declareAlike(people) {
			return true
		}
	}
	return false
}

// declareAlike reports whether two pieces have largely the same names, other than the New of any package.
func declareAlike(pieces []piece) bool {
	var seen []map[string]bool
	for _, p := range pieces {
		declared := ownNames(p.files...)
		delete(declared, "new")
		if slices.ContainsFunc(seen, func(earlier map[string]bool) bool { return overlap(declared, earlier) }) {
			return true
		}
		seen = append(seen, declared)
	}
	return false
}
